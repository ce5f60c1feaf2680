name: coder/websocket
sources:
  - {func: .Dial, kind: web}
  - {func: .Accept, kind: request}
sinks:
  - {func: .Dial, rule: http-url, at: arg1}
  - {field: .DialOptions.HTTPHeader, rule: http-header}
flows:
  - {func: ".Conn.{Read,Reader}", from: recv, to: result1}
  - {func: /wsjson.Read, from: arg1, to: arg2}
