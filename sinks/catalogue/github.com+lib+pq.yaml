name: lib/pq
sinks:
  - {func: [.NewConnector, .Open, .NewListener], rule: http-url, at: arg0, as: host}
sanitizers:
  - {func: ".Quote{Identifier,Literal}", rules: [sql]}
  - {func: ".CopyIn{,Schema}", rules: [sql]}
flows:
  - {func: .Array, from: arg0, to: result0, keep: same}
