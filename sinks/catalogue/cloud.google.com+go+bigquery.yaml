name: BigQuery
sinks:
  - {func: .Client.Query, rule: sql, at: arg0}
  - {field: .QueryConfig.Q, rule: sql}
