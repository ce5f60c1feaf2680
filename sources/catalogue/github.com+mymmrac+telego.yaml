name: Telego
sources:
  - {func: ".Bot.*", kind: web, when: {at: arg0, type: context.Context}}
  # Releases before 1.0 take no context.
  - {func: [".Bot.{Get,UpdatesVia}*", /telegoutil.DownloadFile], kind: web}
  - {func: "/telegohandler.{BotHandler,HandlerGroup}.Handle*", kind: web, at: arg0.param1}
  - {func: "/telegohandler.{BotHandler,HandlerGroup}.Use", kind: web, at: arg0.elem.param1}
sinks:
  - {func: [.WithAPIServer, /telegoutil.DownloadFile], rule: http-url, at: arg0}
  - {func: .NewBot, rule: http-header, at: arg0}
flows:
  - {func: .Bot.FileDownloadURL, from: ["'https://api.telegram.org/file/'", arg0], to: result0, keep: text}
traits:
  - {type: .Bot, is: inert}
  - {field: [".Update.UpdateID", ".Message.{MessageID,MessageThreadID}", ".{Chat,User}.ID"], is: metadata}
