name: SurrealDB
sinks:
  - {func: &queries ".{Query,QueryStream,GQL}", rule: sql, at: arg2}
  - {field: .QueryStmt.SQL, rule: sql}
  - {func: .DB.Import, rule: sql, at: arg1}
  # The name of a function that the database runs.
  - {func: ".Run{,Version}", rule: sql, at: arg2}
  - {func: [.New, /pkg/connection.NewConfig], rule: http-url, at: arg0, as: host}
  - {func: &opens ".{Connect,FromEndpointURLString,FromEndpointURLStringWithOptions}", rule: http-url, at: arg1, as: host}
stores:
  # SurrealQL is not parsed, so the database is one table, and any statement may write its parameters.
  - {put: *queries, space: tables, key: &insert "'INSERT INTO surrealdb'", at: arg3}
  - {put: &writes ".{Create,Insert,Update,Upsert,Merge,Patch,PatchWithResult}", space: tables, key: *insert, at: arg3}
  - {put: &relates ".{Relate,InsertRelation}", space: tables, key: *insert, at: arg2}
  - {get: *queries, space: tables, key: &select "'SELECT * FROM surrealdb'", get-at: result0}
  - {get: *writes, space: tables, key: *select, get-at: result0}
  - {get: *relates, space: tables, key: *select, get-at: result0}
  - {get: &reads ".{Select,Delete}", space: tables, key: *select, get-at: result0}
traits:
  # A parameter or an ID only selects records (P3).
  - {func: *queries, is: clean}
  - {func: *reads, is: clean}
  - {func: *opens, is: clean}
  - {func: [.New, ".FromConnection{,WithOptions}"], is: clean}
