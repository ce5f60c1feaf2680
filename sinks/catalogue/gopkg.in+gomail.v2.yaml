name: Gomail
sinks:
  - {func: .Dialer.DialAndSend, rule: side-effect, at: arg0}
  - {func: .Send, rule: side-effect, at: arg1}
  - {func: ".Message.{Attach,Embed}", rule: file-read, at: arg0}
  - {func: ".New{,Plain}Dialer", rule: http-url, at: arg0, as: host}
flows:
  - {func: ".Message.{Set*,AddAlternative,Attach,Embed}", from: args, to: recv, keep: whole}
