name: go-telegram/bot
sources:
  - {func: ".Bot.*", kind: web, when: {at: arg0, type: context.Context}}
  # A handler is also wrapped and returned by middleware, so its update is known by type.
  - {type: /models.Update, kind: web}
  - {func: [.WithDefaultHandler, .Bot.RegisterHandlerInlineQuery], kind: web, at: arg0.param2}
  - {func: .Bot.RegisterHandlerMatchFunc, kind: web, at: [arg0.param0, arg1.param2]}
  - {func: [".With{MessageText,CallbackQueryData,PhotoCaption}Handler", .Bot.RegisterHandlerRegexp], kind: web, at: arg2.param2}
  - {func: .Bot.RegisterHandler, kind: web, at: arg3.param2}
sinks:
  - {func: .WithServerURL, rule: http-url, at: arg0}
  - {func: [.New, .Bot.SetToken], rule: http-header, at: arg0}
flows:
  - {func: .Bot.FileDownloadLink, from: ["'https://api.telegram.org/file/'", arg0.FilePath], to: result0, keep: text}
traits:
  - {type: .Bot, is: inert}
  - {field: ["/models.{Update,Message,Chat,User}.ID", /models.Message.MessageThreadID], is: metadata}
