name: pgx
sinks:
  - {func: &statements [".{Conn,Tx}.{Exec,Query,QueryRow}", "/pgxpool.{Pool,Conn,Tx}.{Exec,Query,QueryRow}"], rule: sql, at: arg1}
  - {func: [".{Conn,Tx}.Prepare"], rule: sql, at: arg2}
  - {func: .Batch.Queue, rule: sql, at: arg0}
  - {func: "/pgconn.PgConn.Exec{,Params}", rule: sql, at: arg1}
  - {func: [.Connect, "/pgxpool.New"], rule: http-url, at: arg1, as: host}
sanitizers:
  - {func: .Identifier.Sanitize, rules: [sql]}
stores:
  - {put: *statements, space: tables, key: arg1, at: arg2}
  - {put: .Batch.Queue, space: tables, key: arg0, at: arg1}
  - {get: [".{Conn,Tx}.{Query,QueryRow}", "/pgxpool.{Pool,Conn,Tx}.{Query,QueryRow}"], space: tables, key: arg1, get-at: result0}
flows:
  - {func: ".{Row,Rows,CollectableRow}.Scan", from: recv, to: args}
traits:
  # A bound parameter only selects rows (P3).
  - {func: *statements, is: clean}
  - {func: ".Rows.{Err,Close}", is: clean}
  - {func: ".{Begin*Func,Collect*,ForEachRow}", is: sync}
