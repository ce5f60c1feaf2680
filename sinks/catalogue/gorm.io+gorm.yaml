name: GORM
sinks:
  - {func: ".DB.{Raw,Exec,Table,Joins,InnerJoins,Group,Pluck,Select,Distinct}", rule: sql, at: arg0}
  - {func: [.Interface.Raw, ".{Create,Chain}Interface.{Table,Group,Select,Distinct}", .PreloadBuilder.Select], rule: sql, at: arg0}
  - {func: [.Interface.Exec, ".{Create,Chain}Interface.Count"], rule: sql, at: arg1}
  # A struct or a map in this place is bound, not spliced in.
  - func: [".{DB,CreateInterface,ChainInterface}.{Where,Or,Not,Having,Order}", ".{Join,Preload}Builder.{Where,Or,Not}", .PreloadBuilder.Order]
    rule: sql
    at: arg0
    when: {at: arg0, type: string}
  # With no placeholder to fill, the further arguments are columns too.
  - {func: ".{DB,CreateInterface,ChainInterface}.Select", rule: sql, at: arg1, when: {at: arg0, matches: "^[^?@]*$"}}
  - {func: .Expr, rule: sql, at: arg0}
  - {field: ["/clause.{,Named}Expr.SQL", "/clause.{Insert,Update,Delete}.Modifier", "/clause.Locking.{Strength,Options}", /clause.OnConflict.OnConstraint, "/clause.Join{,Target}.Type"], rule: sql}
  # A name is quoted unless it is marked as raw, before or after it is set.
  - {field: ["/clause.{Column,Table}.{Name,Alias}", /clause.Column.Table], rule: sql, when: {at: recv.Raw, equals: true}}
  - {field: "/clause.{Column,Table}.Raw", rule: sql, at: [recv.Name, recv.Alias], when: {at: value, equals: true}}
  - {field: /clause.Column.Raw, rule: sql, at: recv.Table, when: {at: value, equals: true}}
stores:
  - {put: [".DB.{Raw,Exec}", .Interface.Raw], space: tables, key: arg0, at: arg1}
  - {put: .Interface.Exec, space: tables, key: arg1, at: arg2}
  - {get: ".{DB,Interface}.Raw", space: tables, key: arg0, get-at: result0}
  - {put: ".DB.{Create,CreateInBatches,Save,Updates,UpdateColumns,FirstOrCreate}", space: rows, key: arg0, at: arg0}
  - {get: ".DB.{Find,First,Last,Take,FirstOrCreate}", space: rows, key: arg0, get-at: arg0}
  - {get: .DB.Model, space: rows, key: arg0, get-at: result0}
  - {put: ".DB.Update{,Column}", space: rows, key: recv, at: arg1}
  - {put: ".DB.{Create,Updates,UpdateColumns}", space: rows, key: recv, at: arg0}
  - {put: [".CreateInterface.Create{,InBatches}", ".{Create,Chain}Interface.Updates"], space: rows, key: recv, at: arg1}
  - {put: ".{Create,Chain}Interface.Update", space: rows, key: recv, at: arg2}
  - {get: ".ExecInterface.{Find,First,Last,Take}", space: rows, key: recv, get-at: result0}
flows:
  # A condition only selects rows (P3).
  - func:
      - ".DB.{Raw,Exec,Table,Joins,InnerJoins,Group,Where,Or,Not,Having,Order,Select,Distinct,Clauses,Model,Limit,Offset,Preload,Create,Save,Update,Updates,Delete}"
      - .Interface.Raw
      - ".{Create,Chain}Interface.{Table,Joins,Group,Where,Or,Not,Having,Order,Select,Distinct,Omit,Limit,Offset,Preload,Scopes,Set,Count}"
      - ".{Join,Preload}Builder.*"
      - ".ExecInterface.{Find,First,Last,Take,Row,Rows}"
    from: recv
    to: result0
  - {func: .G, from: arg0, to: result0}
  - {func: ".DB.{Scan,Find,First,Last,Take}", from: recv, to: arg0}
  - {func: [.DB.Pluck, .ExecInterface.Scan], from: recv, to: arg1}
  - {func: .ExecInterface.FindInBatches, from: recv, to: arg2.param0}
traits:
  - {field: ".DB.{Error,RowsAffected}", is: metadata}
  - {func: .DB.Count, is: clean}
  - {func: [.DB.Transaction, .ExecInterface.FindInBatches], is: sync}
  - {func: [.Open, .Interface.Exec, ".{Create,Chain}Interface.{Update,Updates}", ".CreateInterface.Create{,InBatches}"], is: clean}
