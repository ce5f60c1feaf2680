name: GORM drivers
sinks:
  - {func: "/{mysql,postgres,sqlserver}.Open", rule: http-url, at: arg0, as: host}
  - {field: "/{mysql,postgres,sqlserver}.Config.DSN", rule: http-url, as: host}
  - {func: /sqlite.Open, rule: file-write, at: arg0}
