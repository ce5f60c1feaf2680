name: gRPC
sinks:
  - {func: ".{Dial,NewClient}", rule: http-url, at: arg0, as: host}
  - {func: .DialContext, rule: http-url, at: arg1, as: host}
  - {func: "/metadata.{AppendTo,New}OutgoingContext", rule: http-header, at: arg1}
flows:
  - {func: "/metadata.{AppendTo,New}OutgoingContext", from: arg0, to: result0, keep: same}
