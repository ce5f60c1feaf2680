name: ClickHouse
sinks:
  - {func: "/lib/driver.Conn.{Query,QueryRow,Exec,AsyncInsert,PrepareBatch}", rule: sql, at: arg1}
  - {func: "/lib/driver.Conn.{Select,QueryFormat,InsertFormat}", rule: sql, at: arg2}
  # Parsing a connection string dials nothing, so it is reported where the options are used.
  - {func: &opens ".{Open,OpenDB,Connector}", rule: http-url, at: [arg0.Addr, arg0.HTTPProxyURL], as: host}
  - {field: .Options.HttpUrlPath, rule: http-path}
  - {field: .Options.HttpHeaders, rule: http-header}
  - {func: .WithJWT, rule: http-header}
stores:
  - {put: "/lib/driver.Conn.{Query,QueryRow,Exec}", space: tables, key: arg1, at: [arg2, "arg0.#parameters"]}
  - {put: /lib/driver.Conn.AsyncInsert, space: tables, key: arg1, at: [arg3, "arg0.#parameters"]}
  - {put: /lib/driver.Conn.InsertFormat, space: tables, key: arg2, at: "arg3.Read().param0"}
  - {put: ["/lib/driver.Batch.Append{,Struct}", "/lib/driver.BatchColumn.Append{,Row}"], space: tables, key: "recv.#statement", at: arg0}
  - {get: "/lib/driver.Conn.Query{,Row}", space: tables, key: arg1, get-at: result0}
  - {get: /lib/driver.Conn.QueryFormat, space: tables, key: arg2, get-at: result0}
  - {get: /lib/driver.Conn.Select, space: tables, key: arg2, get-at: arg1}
flows:
  - {func: /lib/driver.Conn.PrepareBatch, from: arg1, to: "result0.#statement", keep: same}
  - {func: /lib/driver.Batch.Column, from: "recv.#statement", to: "result0.#statement", keep: same}
  - {func: ["/lib/driver.{Row,Rows}.Scan{,Struct}", /lib/driver.Rows.Totals], from: recv, to: arg0}
  - {func: .Context, from: arg0, to: result0, keep: same}
  - {func: .Context, from: arg1, to: "result0.#parameters"}
traits:
  # A bound parameter only selects rows (P3).
  - {func: "/lib/driver.Conn.{Query,QueryRow,QueryFormat,Select,Exec,AsyncInsert,InsertFormat}", is: clean}
  - {func: *opens, is: clean}
  - {func: ["/lib/driver.Batch.Append{,Struct}", "/lib/driver.BatchColumn.Append{,Row}", "/lib/driver.{Row,Rows}.Err"], is: clean}
