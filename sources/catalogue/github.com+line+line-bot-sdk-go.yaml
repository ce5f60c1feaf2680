name: LINE
sources:
  - {func: ["/linebot/messaging_api.MessagingApi{,Blob}API.{Get,Push,Reply,Issue,List}*", "/linebot.*Call.Do"], kind: web}
  # These come by webhook, but anyone who can message the bot writes them.
  - {func: ["/linebot/webhook.ParseRequest{,WithOption}", "/linebot.{,Client.}ParseRequest"], kind: web}
  - {func: [/linebot/webhook.WebhookHandler.HandleEvents, /linebot/httphandler.WebhookHandler.HandleEvents], kind: web, at: arg0.param0}
sinks:
  - {func: ["/linebot/messaging_api.With{,Blob}Endpoint", "/linebot.WithEndpointBase{,Data}"], rule: http-url, at: arg0}
  # An ID goes into the path unescaped.
  - func: "/linebot/messaging_api.MessagingApi{,Blob}API.{GetProfile,GetGroup,GetRoom,GetRichMenu,GetMessageContent,Leave,DeleteRichMenu,LinkRichMenu,UnlinkRichMenu,SetDefaultRichMenu,SetRichMenuImage,IssueLinkToken}*"
    rule: http-path
    at: arg0
    when: {at: arg0, type: string}
  - {func: "/linebot/messaging_api.NewMessagingApi{,Blob}API", rule: http-header, at: arg0}
  - {func: /linebot.New, rule: http-header, at: arg1}
  - {func: /linebot.Client.UploadRichMenuImage, rule: file-read, at: arg1}
traits:
  - {type: ["/linebot/messaging_api.MessagingApi{,Blob}API", /linebot.Client], is: inert}
