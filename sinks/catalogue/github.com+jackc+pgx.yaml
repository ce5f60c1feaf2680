name: pgx
sinks:
  - {func: &statements [".{Conn,Tx}.{Exec,Query,QueryRow}", "/pgxpool.{Pool,Conn,Tx}.{Exec,Query,QueryRow}"], rule: sql, at: arg1}
  - {func: [".{Conn,Tx}.Prepare", /pgxpool.Tx.Prepare, "/pgconn.PgConn.{Prepare,CopyFrom,CopyTo}"], rule: sql, at: arg2}
  - {func: [.Batch.Queue, /pgconn.Batch.ExecParams, /pgconn.Pipeline.SendQueryParams], rule: sql, at: arg0}
  - {func: ["/pgconn.PgConn.Exec{,Params}", /pgconn.Pipeline.SendPrepare], rule: sql, at: arg1}
  - {field: .QueuedQuery.SQL, rule: sql}
  - {func: [".Connect{,2,WithOptions}", "/pgconn.Connect{,2,WithOptions}", "/pgxpool.{New,New2,Connect}"], rule: http-url, at: arg1, as: host}
  - {func: "/stdlib.{OpenDB2,GetConnector2}", rule: http-url, at: arg0, as: host}
  - {field: "/pgconn.{,Fallback}Config.Host", rule: http-url, as: host}
  # Parsing a connection string dials nothing, so it is reported where the config is used.
  - {func: .ConnectConfig, rule: http-url, at: "arg1.Config.#dsn", as: host}
  - {func: /pgconn.ConnectConfig, rule: http-url, at: "arg1.#dsn", as: host}
  - {func: "/pgxpool.{NewWith,Connect}Config", rule: http-url, at: "arg1.ConnConfig.*.Config.#dsn", as: host}
  - {func: "/stdlib.{OpenDB,GetConnector,RegisterConnConfig}", rule: http-url, at: "arg0.Config.#dsn", as: host}
sanitizers:
  - {func: .Identifier.Sanitize, rules: [sql]}
stores:
  - {put: *statements, space: tables, key: arg1, at: arg2}
  - {put: .Batch.Queue, space: tables, key: arg0, at: arg1}
  - {get: [".{Conn,Tx}.{Query,QueryRow}", "/pgxpool.{Pool,Conn,Tx}.{Query,QueryRow}"], space: tables, key: arg1, get-at: result0}
  - {get: .Batch.Queue, space: tables, key: arg0, get-at: [result0, "recv.#rows"]}
flows:
  - {func: ".{Row,Rows,CollectableRow}.Scan", from: recv, to: args}
  - {func: .ForEachRow, from: arg0, to: arg1.elem}
  - {func: [".{Conn,Tx}.SendBatch", "/pgxpool.{Pool,Conn,Tx}.SendBatch"], from: "arg1.#rows", to: result0}
  - {func: ".BatchResults.Query{,Row}", from: recv, to: result0}
  - {func: ".QueuedQuery.Query{,Row}", from: recv, to: arg0.param0}
  - {func: ".ParseConfig{,WithOptions}", from: arg0, to: [result0, "result0.Config.#dsn"]}
  - {func: "/pgconn.ParseConfig{,WithOptions}", from: arg0, to: [result0, "result0.#dsn"]}
  - {func: /pgxpool.ParseConfig, from: arg0, to: [result0, "result0.ConnConfig.*.Config.#dsn"]}
traits:
  # A bound parameter only selects rows (P3).
  - {func: *statements, is: clean}
  - {func: [".Rows.{Err,Close}", .Batch.Queue, ".BatchResults.{Exec,Close}"], is: clean}
  - {func: ".{Begin*Func,Collect*,ForEachRow}", is: sync}
