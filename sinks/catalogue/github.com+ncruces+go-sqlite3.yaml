name: ncruces/go-sqlite3
sinks:
  - {func: ".Conn.{Exec,Prepare,PrepareFlags}", rule: sql, at: arg0}
