name: go-smtp
sinks:
  - {func: [".Dial{,TLS,StartTLS}", ".SendMail{,TLS}"], rule: http-url, at: arg0, as: host}
  - {func: ".SendMail{,TLS}", rule: side-effect, at: [arg2, arg3, arg4]}
  - {func: .Client.SendMail, rule: side-effect}
  - {func: ".Client.{Mail,Rcpt}", rule: side-effect, at: arg0}
flows:
  - {func: .Client.Data, from: "'1'", to: "result0.#mail", keep: same}
traits:
  - {func: [".SendMail{,TLS}", .Client.SendMail], is: clean}
