name: Squirrel
sinks:
  - func:
      - ".{Select,Insert,Replace,Update,Delete,Expr}"
      - ".StatementBuilderType.{Select,Insert,Replace,Update,Delete}"
      - ".*Builder.{Prefix,Suffix,Options,Columns,From,Into,Table,Set,Join,LeftJoin,RightJoin,InnerJoin,CrossJoin,GroupBy,OrderBy}"
    rule: sql
    at: arg0
  - {func: [.Alias, ".*Builder.FromSelect"], rule: sql, at: arg1}
  # A predicate is text, or a map whose keys are text and whose values are bound.
  - {func: [".*Builder.{Where,Having,Column,JoinClause,OrderByClause}", .StatementBuilderType.Where], rule: sql, at: arg0, when: {at: arg0, type: string}}
  - {func: [".*Builder.{Where,Having,SetMap}", .StatementBuilderType.Where], rule: sql, at: arg0.key}
stores:
  - {put: [.InsertBuilder.Values, ".*Builder.SetMap"], space: tables, key: "recv.#statement", at: arg0}
  - {put: .UpdateBuilder.Set, space: tables, key: "recv.#statement", at: arg1}
  - {get: ".SelectBuilder.Query{,Row}{,Context}", space: tables, key: "recv.#statement", get-at: result0}
  - {get: .SelectBuilder.Scan, space: tables, key: "recv.#statement", get-at: arg0}
  - {get: .SelectBuilder.ScanContext, space: tables, key: "recv.#statement", get-at: arg1}
flows:
  # Of a statement's text, a builder keeps what names its tables.
  - {func: [".{Insert,Replace}", ".StatementBuilderType.{Insert,Replace}", .InsertBuilder.Into], from: ["'INSERT INTO '", shape(arg0)], to: &statement "result0.#statement", keep: text}
  - {func: [.Update, .StatementBuilderType.Update, .UpdateBuilder.Table], from: ["'UPDATE '", shape(arg0)], to: *statement, keep: text}
  - {func: [.Select, .StatementBuilderType.Select], from: "'SELECT *'", to: *statement, keep: same}
  - {func: [.SelectBuilder.From, ".SelectBuilder.{,Left,Right,Inner,Cross}Join"], from: ["recv.#statement", "' FROM '", shape(arg0)], to: *statement, keep: text}
  - {func: .SelectBuilder.FromSelect, from: "arg0.#statement", to: *statement, keep: same}
  - func:
      - ".*Builder.{PlaceholderFormat,RunWith,Prefix*,Suffix*,Options,Distinct,Column*,Remove*,Values,Set*,Where,Having,JoinClause,GroupBy,OrderBy*,Limit,Offset}"
      - ".UpdateBuilder.From{,Select}"
    from: "recv.#statement"
    to: *statement
    keep: same
  - {func: ".{Select,Insert,Update,Delete}Builder.{To,Must}Sql", from: "recv.#statement", to: result0, keep: same}
  - {func: ".{Row,RowScanner}.Scan", from: recv, to: arg0}
