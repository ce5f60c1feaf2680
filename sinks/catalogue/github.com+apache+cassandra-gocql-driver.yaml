name: GoCQL
sinks:
  - {func: ".{Session,Batch}.{Query,Bind}", rule: sql, at: arg0}
  - {field: .BatchEntry.Stmt, rule: sql}
  - {func: .NewCluster, rule: http-url, at: arg0, as: host}
  - {field: .ClusterConfig.Hosts, rule: http-url, as: host}
stores:
  - {put: ".{Session,Batch}.Query", space: tables, key: arg0, at: arg1}
  - {put: ".{Session,Batch}.Bind", space: tables, key: arg0, at: arg1.result0}
  - {put: .Query.Bind, space: tables, key: "recv.#statement", at: arg0}
  - {put: .Query.Binding, space: tables, key: "recv.#statement", at: arg0.result0}
  - {get: ".Query.Iter{,Context}", space: tables, key: "recv.#statement", get-at: result0}
  - {get: ".Query.{Scan,MapScan}", space: tables, key: "recv.#statement", get-at: arg0}
  - {get: ".Query.{Scan,MapScan}Context", space: tables, key: "recv.#statement", get-at: arg1}
flows:
  - {func: ".Session.{Query,Bind}", from: shape(arg0), to: "result0.#statement", keep: same}
  # A bound parameter only selects rows (P3).
  - {func: [".Query.{Bind,Binding,PageState,PageSize,RoutingKey,WithContext}", .Batch.Query], from: recv, to: result0, keep: same}
  - {func: [".Iter.{Scan,MapScan}", .Scanner.Scan], from: recv, to: arg0}
traits:
  - {func: [.NewSession, .ClusterConfig.CreateSession, ".Query.Exec{,Context}", .Scanner.Err], is: clean}
