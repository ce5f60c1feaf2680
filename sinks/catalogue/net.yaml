sinks:
  - {func: [".Dial{,Timeout}", .Dialer.Dial], rule: http-url, at: arg1, as: host}
  - {func: [".Dial{IP,TCP,UDP,Unix}", .Dialer.DialContext], rule: http-url, at: arg2, as: host}
  - {func: "/smtp.{Dial,SendMail}", rule: http-url, at: arg0, as: host}
  - {func: /smtp.SendMail, rule: side-effect, at: [arg2, arg3, arg4]}
  - {func: "/smtp.Client.{Mail,Rcpt}", rule: side-effect, at: arg0}
  - {func: ".Dialer.Dial{IP,TCP,UDP,Unix}", rule: http-url, at: arg3, as: host}
  - {func: ["/rpc.Dial{,HTTP,HTTPPath}", "/{rpc/jsonrpc,textproto}.Dial"], rule: http-url, at: arg1, as: host}
  # A Unix socket is a file, which listening creates.
  - {func: ".Listen{,Packet}", rule: file-write, at: arg1, when: {at: arg0, matches: ^unix}}
  - {func: ".ListenConfig.Listen{,Packet}", rule: file-write, at: arg2, when: {at: arg1, matches: ^unix}}
  - {func: ".ListenUnix{,gram}", rule: file-write, at: arg1}
flows:
  - {func: .JoinHostPort, from: args, to: result0, keep: text, sep: "':'"}
  # The two directions are not told apart.
  - {func: .Pipe, from: new, to: [result0.source, result1.source, "result0.#into", "result1.#into"], keep: same}
  - {func: /smtp.Client.Data, from: "'1'", to: "result0.#mail", keep: same}
  - {func: "/textproto.MIMEHeader.{Set,Add}", from: args, to: recv, keep: whole}
  - {func: "/textproto.MIMEHeader.{Get,Values}", from: recv, to: result0}
  - {func: /textproto.NewReader, from: arg0, to: result0.R, keep: same}
  - {func: /textproto.NewWriter, from: arg0, to: result0.W, keep: same}
  - {func: /textproto.Writer.DotWriter, from: recv.W, to: "result0.#into", keep: same}
  - {func: /textproto.Writer.PrintfLine, from: [arg0, arg1], to: "recv.W.Write().param0", keep: format}
  - {func: /mail.ReadMessage, from: "arg0.Read().param0", to: result0}
traits:
  - {func: /smtp.SendMail, is: clean}
  # What a peer sends is not made from the address that it came to.
  - {func: ".{,TCP,Unix}Listener.Accept*", is: clean}
