name: gotd
sources:
  - func:
      - "/tg.Client.*"
      - "/telegram.Client.{Self,InvokeRawJSON}"
      - "/telegram/peers.*.*"
      - "/telegram/query/**.*QueryBuilder.Collect"
    kind: web
    when: {at: arg0, type: context.Context}
  - {func: ["/telegram/query/**.Iterator.Value", "/telegram/query/cached.*.{Get,Value}"], kind: web}
  - {func: ["/telegram/query/**.*QueryBuilder.ForEach"], kind: web, at: arg1.param1}
  - {func: "/telegram/peers/members.*.ForEach", kind: web, at: arg1.param0}
  - {func: [/telegram.Client.Invoke, /tg.Invoker.Invoke], kind: web, at: arg2}
  - {func: "/tg.UpdateDispatcher.On*", kind: web, at: [arg0.param1, arg0.param2]}
  - {implements: /telegram.UpdateHandler.Handle, kind: web, at: arg1}
  # An UpdateHandlerFunc is only converted, so its update is known by type.
  - {type: /tg.UpdatesClass, kind: web}
  - {func: /telegram/downloader.Builder.Stream, kind: web, at: "arg1.Write().param0"}
  - {func: /telegram/downloader.Builder.Parallel, kind: web, at: "arg1.WriteAt().param0"}
  - {func: /telegram/uploader/source.HTTPSource.Open, kind: web}
sinks:
  - {func: [/telegram/message.FromPath, /session/tdesktop.Read], rule: file-read, at: arg0}
  - {func: /telegram/uploader.Uploader.FromPath, rule: file-read, at: arg1}
  - {func: /telegram/message.FromFS, rule: file-read, at: arg1, when: {at: "arg0.#disk", has: 1}}
  - {func: /telegram/uploader.Uploader.FromFS, rule: file-read, at: arg2, when: {at: "arg1.#disk", has: 1}}
  - {func: /telegram/downloader.Builder.ToPath, rule: file-write, at: arg1}
  - {func: /session.StorageMemory.WriteFile, rule: file-write, at: arg0}
  - {field: /session.FileStorage.Path, rule: file-write}
  # The program fetches these itself. An external photo or document is fetched by Telegram.
  - {func: /telegram/message.FromURL, rule: http-url, at: arg0}
  - {func: [/telegram/message.FromSource, /telegram/uploader.Uploader.FromURL, /telegram/uploader/source.HTTPSource.Open], rule: http-url, at: arg1}
  - {func: /telegram/uploader.Uploader.FromSource, rule: http-url, at: arg2}
  - {func: /telegram/dcs.MTProxy, rule: http-url, at: arg0, as: host}
  - {field: /tg.DCOption.IPAddress, rule: http-url, as: host}
  - {field: /telegram/dcs.List.Domains, rule: http-url}
traits:
  - {type: [/telegram.Client, /tg.Client, /telegram/message.Sender, /telegram/uploader.Uploader, /telegram/downloader.Downloader], is: inert}
  - {func: /telegram.Client.Run, is: sync}
  - {field: ["/tg.{Message,User,Chat,Channel}.ID", /tg.PeerUser.UserID, /tg.PeerChat.ChatID, /tg.PeerChannel.ChannelID], is: metadata}
