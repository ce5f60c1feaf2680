sinks:
  - {func: ".{DB,Tx}.{Query,QueryRow,Exec,Prepare}", rule: sql, at: arg0}
  - {func: ".{DB,Tx,Conn}.{Query,QueryRow,Exec,Prepare}Context", rule: sql, at: arg1}
  - {func: .Open, rule: http-url, at: arg1, as: host, when: [{at: arg0, differs: sqlite}, {at: arg0, differs: sqlite3}]}
  - {func: .Open, rule: file-write, at: arg1, when: {at: arg0, equals: sqlite}}
  - {func: .Open, rule: file-write, at: arg1, when: {at: arg0, equals: sqlite3}}
stores:
  - {put: ".{DB,Tx}.{Query,QueryRow,Exec}", space: tables, key: arg0, at: args}
  - {put: ".{DB,Tx,Conn}.{Query,QueryRow,Exec}Context", space: tables, key: arg1, at: args}
  - {put: ".Stmt.{Query,QueryRow,Exec}{,Context}", space: tables, key: "recv.#statement", at: args}
  - {get: ".{DB,Tx}.Query{,Row}", space: tables, key: arg0}
  - {get: ".{DB,Tx,Conn}.Query{,Row}Context", space: tables, key: arg1}
  - {get: ".Stmt.Query{,Row}{,Context}", space: tables, key: "recv.#statement"}
flows:
  - {func: ".{DB,Tx}.Prepare", from: arg0, to: "result0.#statement", keep: same}
  - {func: ".{DB,Tx,Conn}.PrepareContext", from: arg1, to: "result0.#statement", keep: same}
  - {func: ".{Row,Rows}.Scan", from: recv, to: arg0}
  - {func: .ConvertAssign, from: arg2, to: arg1}
  - {func: ".Null*.Scan", from: arg0, to: recv}
traits:
  - {func: [.Open, ".{DB,Tx,Conn,Stmt}.Exec{,Context}", ".Rows.{Next,Err}", .Row.Err], is: clean}
