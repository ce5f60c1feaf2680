name: Lark
# The services escape their path parameters.
sources:
  - {func: ["/service/*.*", ".Client.*", "/core.{Request,DownloadFile}", "/channel/types.Channel.{Send,DownloadFile}"], kind: web, when: {at: arg0, type: context.Context}}
  - {func: "/event/dispatcher.EventDispatcher.On{P1,P2}*", kind: web, at: arg0.param1}
  - {func: /event/dispatcher.EventDispatcher.OnCustomizedEvent, kind: web, at: arg1.param1}
  - {func: "/channel/types.Channel.On{Message,Reaction,Comment,BotAdded,CardAction,Reject}", kind: web, at: arg0.param1}
  - {func: /card.NewCardActionHandler, kind: web, at: arg2.param1}
sinks:
  - {func: [".With{Open,OAuth}BaseUrl", /ws.WithDomain], rule: http-url, at: arg0}
  - {func: /core.DownloadFile, rule: http-url, at: arg1}
  - {field: /channel/types.UploadInput.SourceURL, rule: http-url}
  # The URL is taken to be relative to the client's.
  - {func: ".Client.{Get,Post,Put,Patch,Delete}", rule: http-path, at: arg1}
  - {field: /core.ApiReq.ApiPath, rule: http-path}
  - {func: [".With{Headers,HelpdeskCredential}", /ws.WithHeaders, "/core.With{Headers,UserAccessToken,TenantAccessToken}"], rule: http-header}
  - {func: [.NewClient, /ws.NewClient], rule: http-header, at: [arg0, arg1]}
  - {func: [/core.File2Bytes, "/service/*.*PathReqBodyBuilder.*Path"], rule: file-read, at: arg0}
  - {field: ["/channel/types.SendInput.{Image,File}Path", /channel/types.UploadInput.SourcePath], rule: file-read}
  - {func: "/service/*.*Resp.WriteFile", rule: file-write, at: arg0}
traits:
  - {type: .Client, is: inert}
  - {field: [/core.CodeError.Code, /core.ApiResp.StatusCode, "/service/im.{Event,}Message.{MessageId,RootId,ParentId,ChatId}"], is: metadata}
