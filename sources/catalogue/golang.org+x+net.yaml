name: x/net
sources:
  - {func: ["/websocket.Dial{,Config}", /websocket.Config.DialContext, /http2.Transport.RoundTrip], kind: web}
sinks:
  - {func: "/websocket.{Dial,NewConfig}", rule: http-url, at: arg0}
flows:
  - {func: "/html.Node.{AppendChild,InsertBefore}", from: arg0, to: recv}
