name: DingTalk Stream
sources:
  - {func: ["/client.StreamClient.Register{ChatBotCallback,PluginCallback,CardCallback,AllEvent}Router", /chatbot.NewDefaultChatBotFrameHandler], kind: web, at: arg0.param1}
  - {func: "/client.StreamClient.Register{Callback,Event}Router", kind: web, at: arg1.param1}
  - {func: [/client.StreamClient.RegisterRouter, /client.WithSubscription], kind: web, at: arg2.param1}
sinks:
  - {func: "/client.With{OpenApiHost,Proxy}", rule: http-url, at: arg0}
  - {func: "/chatbot.ChatbotReplier.{SimpleReplyText,SimpleReplyMarkdown,ReplyMessage}", rule: http-url, at: arg1}
  - {func: /client.NewAppCredentialConfig, rule: http-header}
traits:
  - {type: /client.StreamClient, is: inert}
  - {field: "/chatbot.BotCallbackDataModel.{ConversationId,SenderId,SenderStaffId}", is: metadata}
