name: Neo4j
sinks:
  - {func: &runs "/neo4j.{Session,SessionWithContext,ManagedTransaction,ExplicitTransaction}.Run", rule: sql, at: arg1}
  - {func: /neo4j.ExecuteQuery, rule: sql, at: arg2}
  - {func: &opens "/neo4j.NewDriver{,WithContext}", rule: http-url, at: arg0, as: host}
  - {func: /neo4j.NewServerAddress, rule: http-url, at: arg0, as: host}
stores:
  # Cypher is not parsed, so the graph is one table, and any statement may write its parameters.
  - {put: *runs, space: tables, key: &insert "'INSERT INTO neo4j'", at: arg2}
  - {put: /neo4j.ExecuteQuery, space: tables, key: *insert, at: arg3}
  - {get: *runs, space: tables, key: &select "'SELECT * FROM neo4j'", get-at: result0}
  - {get: /neo4j.ExecuteQuery, space: tables, key: *select, get-at: result0}
flows:
  - {func: &works "/neo4j.{Session,SessionWithContext}.Execute{Read,Write}", from: arg1.result0, to: result0, keep: same}
  - {func: "/neo4j.Execute{Read,Write}", from: arg2.result0, to: result0, keep: same}
  - {func: "/neo4j.Result{,WithContext}.{Next,Peek}Record", from: recv, to: arg1}
traits:
  - {func: *runs, is: clean}
  - {func: *opens, is: clean}
  - {func: [/neo4j.ExecuteQuery, "/neo4j.Result{,WithContext}.Err"], is: clean}
  - {func: *works, is: sync}
  - {func: ["/neo4j.Execute{Read,Write}", "/neo4j.{Single,Collect}T{,WithContext}"], is: sync}
