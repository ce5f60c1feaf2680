name: XORM
sinks:
  # A map or a condition in this place is bound, not spliced in.
  - {func: [".{Engine,Session,Interface}.{Where,SQL,OrderBy}", ".Session.{And,Or}"], rule: sql, at: arg0, when: {at: arg0, type: string}}
  - {func: ".{Engine,Session,Interface}.{Select,GroupBy}", rule: sql, at: arg0}
  - {func: ".{Engine,Session}.{Having,Import}", rule: sql, at: arg0}
  - {func: ".{Engine,Session,Interface}.SetExpr", rule: sql, at: arg1, when: {at: arg1, type: string}}
  - {func: ".{Engine,Session,Interface}.Join", rule: sql, at: arg0}
  - {func: ".{Engine,Session,Interface}.Join", rule: sql, at: arg2, when: {at: arg2, type: string}}
  # These take the text and its parameters in one list, whose places are not told apart.
  - {func: ".{Engine,Session,Interface}.{Exec,Query*}", rule: sql, at: arg0}
  - {func: ".{Engine,Session}.ImportFile", rule: file-read, at: arg0}
  - {func: .Engine.DumpAllToFile, rule: file-write, at: arg0}
  - {func: .Engine.DumpTablesToFile, rule: file-write, at: arg1}
  - {func: &opens ".NewEngine{,Group,WithParams}", rule: http-url, at: arg1, as: host, when: [{at: arg0, differs: sqlite}, {at: arg0, differs: sqlite3}]}
  - {func: *opens, rule: file-write, at: arg1, when: {at: arg0, equals: sqlite}}
  - {func: *opens, rule: file-write, at: arg1, when: {at: arg0, equals: sqlite3}}
stores:
  # All tables are one.
  - {put: &writes [".{Engine,Session,Interface}.{Insert,InsertOne,Update,Exec}", .Session.InsertMulti], space: tables, key: "'INSERT INTO xorm'", at: arg0}
  - {get: &fills [".{Engine,Session,Interface}.{Get,Find,FindAndCount}", .Session.GetOrError], space: tables, key: &select "'SELECT * FROM xorm'", get-at: arg0}
  - {get: &reads ".{Engine,Session,Interface}.{Query*,Rows}", space: tables, key: *select, get-at: result0}
  - {get: ".{Engine,Session,Interface}.Iterate", space: tables, key: *select, get-at: arg1.param1}
flows:
  - {func: .Rows.Scan, from: recv, to: arg0}
  - {func: .Engine.Transaction, from: arg0.result0, to: result0, keep: same}
traits:
  - {type: ".{Engine,Session}", is: inert}
  - {func: *writes, is: clean}
  - {func: *fills, is: clean}
  - {func: *reads, is: clean}
  - {func: [.Engine.Transaction, ".{Engine,Session,Interface}.Iterate"], is: sync}
