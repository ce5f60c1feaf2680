name: slack-go
sources:
  - {func: [".Client.*", ".UserPagination.Next", /socketmode.Client.Open*], kind: web}
  - {func: .Client.GetFile, kind: web, at: arg1}
  - {func: .Client.GetFileContext, kind: web, at: arg2}
  - {field: [/socketmode.Client.Events, .RTM.IncomingEvents], kind: web}
  - {func: "/socketmode.SocketmodeHandler.Handle{,Interaction*,Shortcut,View*,Events,SlashCommand}", kind: web, at: arg1.param0}
  - {func: /socketmode.SocketmodeHandler.HandleDefault, kind: web, at: arg0.param0}
  # These come by webhook, but anyone in the workspace can write them.
  - {func: [".{SlashCommand,InteractionCallback}Parse", "/slackevents.Parse{,Action}Event"], kind: web}
sinks:
  - {func: [".Option{,Audit}APIURL", ".PostWebhook{,CustomHTTP}", .Client.GetFile], rule: http-url, at: arg0}
  - {func: [".MsgOption{ResponseURL,ReplaceOriginal,DeleteOriginal}", .UnsafeMsgOptionEndpoint], rule: http-url, at: arg0}
  - {func: [".PostWebhook{,CustomHTTP}Context", .Client.GetFileContext], rule: http-url, at: arg1}
  - {field: .UploadToURLParameters.UploadURL, rule: http-url}
  - {func: [.New, ".Option{AppLevel,Config,ConfigRefresh}Token"], rule: http-header, at: arg0}
  - {field: [".Upload{File,ToURL}Parameters.File", .FileUploadParameters.File, .UploadFileV2Parameters.File, .RemoteFileParameters.PreviewImage], rule: file-read}
  - {func: .Client.SetUserPhoto, rule: file-read, at: arg0}
  - {func: .Client.SetUserPhotoContext, rule: file-read, at: arg1}
traits:
  - {type: [.Client, /socketmode.Client], is: inert}
  - {field: ".AuthTestResponse.{URL,TeamID,UserID,EnterpriseID,BotID}", is: metadata}
  - {field: [".Msg.{Channel,User,Timestamp,ThreadTimestamp}", "/slackevents.{Message,AppMention}Event.{Channel,User,TimeStamp,ThreadTimeStamp}"], is: metadata}
