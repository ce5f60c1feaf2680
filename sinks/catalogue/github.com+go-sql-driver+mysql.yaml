name: Go-MySQL-Driver
sinks:
  - {func: .NewConnector, rule: http-url, at: arg0.Addr, as: host}
  - {func: ".MySQLDriver.Open{,Connector}", rule: http-url, at: arg0, as: host}
