name: telegram-bot-api
sources:
  - func: ".BotAPI.{Send*,Request,MakeRequest,UploadFiles,HandleUpdate,ListenFor*,StopPoll,GetUpdates*,GetChat*,GetFile,GetMe,GetMy*,GetGame*,GetInvite*,GetSticker*,GetUser*,GetWebhook*}"
    kind: web
sinks:
  - {func: ".NewBotAPIWith{APIEndpoint,Client}", rule: http-url, at: arg1}
  - {func: .BotAPI.SetAPIEndpoint, rule: http-url, at: arg0}
  - {func: ".BotAPI.{MakeRequest,UploadFiles}", rule: http-path, at: arg0}
  - {func: ".NewBotAPI*", rule: http-header, at: arg0}
  # A FilePath is opened and uploaded; the other kinds of file are not local.
  - {func: ".New{Photo,PhotoToChannel,Audio,Document,Sticker,Video,Animation,Voice,ChatPhoto}", rule: file-read, at: arg1, when: {at: arg1, type: "**/telegram-bot-api.FilePath"}}
  - {func: .NewVideoNote, rule: file-read, at: arg2, when: {at: arg2, type: "**/telegram-bot-api.FilePath"}}
  - {func: ".NewInputMedia{Photo,Video,Animation,Audio,Document}", rule: file-read, at: arg0, when: {at: arg0, type: "**/telegram-bot-api.FilePath"}}
  - {field: [.BaseFile.File, .BaseInputMedia.Media, .RequestFile.Data], rule: file-read, when: {at: value, type: "**/telegram-bot-api.FilePath"}}
flows:
  - {func: .File.Link, from: ["'https://api.telegram.org/file/'", recv.FilePath], to: result0, keep: text}
traits:
  - {type: .BotAPI, is: inert}
  # An ID only selects a file on Telegram's own host (P3).
  - {func: .BotAPI.GetFileDirectURL, is: clean}
  - {field: [.Update.UpdateID, .Message.MessageID, ".{Chat,User}.ID"], is: metadata}
