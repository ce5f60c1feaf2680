sinks:
  - {func: [".Dial{,Timeout}", .Dialer.Dial], rule: http-url, at: arg1, as: host}
  - {func: [".Dial{TCP,UDP,Unix}", .Dialer.DialContext], rule: http-url, at: arg2, as: host}
  - {func: "/smtp.{Dial,SendMail}", rule: http-url, at: arg0, as: host}
  - {func: /smtp.SendMail, rule: side-effect, at: [arg2, arg3, arg4]}
  - {func: "/smtp.Client.{Mail,Rcpt}", rule: side-effect, at: arg0}
flows:
  - {func: .JoinHostPort, from: args, to: result0, keep: text, sep: "':'"}
traits:
  - {func: /smtp.SendMail, is: clean}
