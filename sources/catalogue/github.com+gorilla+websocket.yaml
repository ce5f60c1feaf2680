name: Gorilla WebSocket
sources:
  - {func: ".Dialer.Dial{,Context}", kind: web}
  - {func: .Upgrader.Upgrade, kind: request}
sinks:
  - {func: .Dialer.Dial, rule: http-url, at: arg0}
  - {func: .Dialer.Dial, rule: http-header, at: arg1}
  - {func: .Dialer.DialContext, rule: http-url, at: arg1}
  - {func: .Dialer.DialContext, rule: http-header, at: arg2}
flows:
  - {func: ".Conn.{ReadMessage,NextReader}", from: recv, to: result1}
