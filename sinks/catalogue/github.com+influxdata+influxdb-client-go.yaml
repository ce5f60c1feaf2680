name: InfluxDB
# The rest is read from its source.
sinks:
  - {func: "/api.QueryAPI.Query{,Raw}{,WithParams}", rule: sql, at: arg1}
  - {func: "/api.DeleteAPI.Delete{,WithID,WithName}", rule: sql, at: arg5}
