name: jordan-wright/email
sinks:
  - {func: &sends ".Email.Send{,WithTLS,WithStartTLS}", rule: side-effect, at: recv}
  - {func: .Pool.Send, rule: side-effect, at: arg0}
  - {func: *sends, rule: http-url, at: arg0, as: host}
  - {func: .NewPool, rule: http-url, at: arg0, as: host}
  - {func: .Email.AttachFile, rule: file-read, at: arg0}
flows:
  - {func: .Email.Attach, from: ["arg0.Read().param0", arg1, arg2], to: [recv.Attachments, result0]}
  - {func: .NewEmailFromReader, from: "arg0.Read().param0", to: result0}
traits:
  - {func: *sends, is: clean}
