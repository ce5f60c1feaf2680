name: Spanner
sinks:
  - {func: .NewStatement, rule: sql, at: arg0}
  - {field: .Statement.SQL, rule: sql}
