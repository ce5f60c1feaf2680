name: Telebot
sources:
  - func:
      - ".Context.{Update,Message,Callback,Query,InlineResult,ShippingQuery,PreCheckoutQuery,Payment,Poll,PollAnswer,ChatMember,ChatJoinRequest,Topic,Boost,BoostRemoved,PurchasedPaidMedia,Sender,Chat,Text,Entities,Data,Args}"
      - ".{Bot,API}.{Raw,File,FileByID,Chat*,AdminsOf,Forward*,Reply,Send,SendAlbum,StopPoll,Profile*,StickerSet}"
    kind: web
  - {func: .NewMiddlewarePoller, kind: web, at: arg1.param0}
  - {field: .Bot.Updates, kind: web}
sinks:
  - {func: [.FromDisk, /layout.New], rule: file-read, at: arg0}
  - {field: [.File.FileLocal, .WebhookEndpoint.Cert, ".WebhookTLS.{Cert,Key}"], rule: file-read}
  - {func: ".{Bot,API}.Download", rule: file-write, at: arg1}
  - {field: ".{Settings,Bot}.URL", rule: http-url}
  - {field: ".{Settings,Bot}.Token", rule: http-header}
  - {func: ".{Bot,API}.Raw", rule: http-path, at: arg0}
flows:
  # The values that middleware leaves in contexts are pooled.
  - {func: .Context.Set, from: arg1, to: "@values", keep: same}
  - {func: .Context.Get, from: "@values", to: result0, keep: same}
traits:
  - {type: [.Bot, .API, .Context], is: inert}
  - {field: [".{Update,Message,Chat,User}.ID", .Message.ThreadID], is: metadata}
