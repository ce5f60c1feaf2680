name: Bun
sinks:
  # Table, Column, Group and Order take names, which are quoted.
  - func: &clauses
      - ".{*Query,QueryBuilder}.{Where,WhereOr}"
      - ".*Query.{TableExpr,ModelTableExpr,ColumnExpr,GroupExpr,OrderExpr,IndexExpr,IncludeExpr,DistinctOn,Having,For,Join,JoinOn,JoinOnOr,On,Set,Returning,Using,When,ForeignKey,PartitionBy}"
      - .SafeQuery
    rule: sql
    at: arg0
  - {func: ".{*Query,QueryBuilder}.WhereGroup", rule: sql, at: arg0}
  # A parameter of the type Safe is spliced in as it is.
  - {func: *clauses, rule: sql, at: arg1, when: &safe {at: arg1.elem, type: github.com/uptrace/bun/schema.Safe}}
  - {func: [".{Insert,Update}Query.Value", .UpdateQuery.SetColumn, .NewRawQuery], rule: sql, at: arg1}
  - {func: &raw0 [".{DB,Tx,Conn,IDB}.NewRaw", ".{DB,Tx}.{Exec,Query,QueryRow}"], rule: sql, at: arg0}
  - {func: &raw1 [".{DB,Tx,Conn,IDB,IConn}.{Exec,Query,QueryRow}Context"], rule: sql, at: arg1}
  - {func: *raw0, rule: sql, at: arg1, when: *safe}
  - {func: *raw1, rule: sql, at: arg2, when: {at: arg2.elem, type: github.com/uptrace/bun/schema.Safe}}
  - {func: .DB.Prepare, rule: sql, at: arg0}
  - {func: .DB.PrepareContext, rule: sql, at: arg1}
  - {func: "/driver/pgdriver.Copy{From,To}", rule: sql, at: arg3}
  - {func: "/driver/pgdriver.With{DSN,Addr}", rule: http-url, at: arg0, as: host}
stores:
  # A model names its table by its type. What has no model may be any table.
  - {put: &writes ".{Insert,Update,Merge}Query.Model", space: rows, key: arg0, at: arg0}
  - {put: *writes, space: tables, key: "'INSERT INTO bun_models'", at: arg0}
  - {put: [".{Insert,Update}Query.Set", ".{DB,Tx,Conn,IDB}.NewRaw", ".{DB,Tx}.Exec"], space: tables, key: &insert "'INSERT INTO bun_values'", at: arg1}
  - {put: [".{Insert,Update}Query.Value", .UpdateQuery.SetColumn, ".{DB,Tx,Conn,IDB,IConn}.ExecContext"], space: tables, key: *insert, at: arg2}
  - {put: *raw0, space: tables, key: arg0, at: arg1}
  - {put: *raw1, space: tables, key: arg1, at: arg2}
  - {get: .SelectQuery.Model, space: rows, key: arg0, get-at: [arg0, result0]}
  - {get: .SelectQuery.Model, space: tables, key: "'SELECT * FROM bun_values'", get-at: [arg0, result0]}
  - {get: [".SelectQuery.Table{,Expr}", ".{DB,Tx,Conn,IDB}.NewRaw", ".{DB,Tx}.Query{,Row}", ".{DB,Tx,Conn,IDB,IConn}.Query{,Row}Context"], space: tables, key: "'SELECT * FROM bun_models, bun_values'", get-at: result0}
  - {get: *raw0, space: tables, key: arg0, get-at: result0}
  - {get: *raw1, space: tables, key: arg1, get-at: result0}
flows:
  # A condition only selects rows (P3).
  - func: ".*Query.{Model,Table,Column,TableExpr,ModelTableExpr,ColumnExpr,GroupExpr,OrderExpr,Where,WhereOr,DistinctOn,Having,For,Join,JoinOn,JoinOnOr,On,Set,SetColumn,Value,Returning,Group,Order,OrderBy,Limit,Offset}"
    from: recv
    to: result0
    keep: same
  - {func: [".{Select,Raw}Query.{Scan,Exec}", .SelectQuery.ScanAndCount], from: recv, to: arg1}
  - {func: ".DB.ScanRow{,s}", from: arg1, to: arg2}
traits:
  - {func: *raw0, is: clean}
  - {func: *raw1, is: clean}
  - {func: [.NewDB, ".SelectQuery.{Count,Exists}"], is: clean}
  - {func: [".{DB,Tx,Conn,IDB}.RunInTx", ".*Query.{Apply,WhereGroup}"], is: sync}
