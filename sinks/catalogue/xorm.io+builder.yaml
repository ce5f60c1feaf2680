name: XORM builder
# The rest is read from its source.
sinks:
  - {func: .Expr, rule: sql, at: arg0}
