name: go-mail
sinks:
  - {func: [".Client.{Send,SendWithSMTPClient,DialAndSend,DialAndSendWithContext}", .QuickSend], rule: side-effect}
  - {func: ".Msg.WriteToSendmail*", rule: side-effect, at: recv}
  - {func: ".Msg.{Attach,Embed}File", rule: file-read, at: arg0}
  - {func: .Msg.WriteToFile, rule: file-write, at: arg0}
  - {func: .NewClient, rule: http-url, at: arg0, as: host}
flows:
  - {func: ".Msg.{From*,To*,Cc*,Bcc*,ReplyTo*,Subject,Set*,Add*,Attach*,Embed*}", from: args, to: recv, keep: whole}
