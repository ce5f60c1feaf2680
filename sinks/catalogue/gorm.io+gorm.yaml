name: GORM
sinks:
  - {func: ".DB.{Raw,Exec,Table,Joins,InnerJoins,Group,Pluck}", rule: sql, at: arg0}
  # A struct or a map in this place is bound, not spliced in. The braces let a
  # name go without a package.
  - {func: ".DB.{Where,Or,Not,Having,Order,Select}", rule: sql, at: arg0, when: {at: arg0, type: string}}
  - {func: .Expr, rule: sql, at: arg0}
  - {field: /clause.Expr.SQL, rule: sql}
stores:
  - {put: ".DB.{Raw,Exec}", space: tables, key: arg0, at: arg1}
  - {get: .DB.Raw, space: tables, key: arg0, get-at: result0}
flows:
  # A condition only selects rows (P3).
  - func: ".DB.{Raw,Exec,Table,Joins,InnerJoins,Group,Where,Or,Not,Having,Order,Select,Model,Limit,Offset,Preload,Create,Save,Update,Updates,Delete}"
    from: recv
    to: result0
  - {func: ".DB.{Scan,Find,First,Last,Take}", from: recv, to: arg0}
  - {func: .DB.Pluck, from: recv, to: arg1}
traits:
  - {func: .DB.Transaction, is: sync}
  - {func: .Open, is: clean}
