name: etcd
# The rest is read from its source.
stores:
  # All keys are one table.
  - {put: .KV.Put, space: tables, key: &insert "'INSERT INTO etcd'", at: [arg1, arg2]}
  - {put: .OpPut, space: tables, key: *insert, at: [arg0, arg1]}
  - {get: [".KV.{Get,GetStream,Do}", .Watcher.Watch, .Txn.Commit], space: tables, key: "'SELECT * FROM etcd'", get-at: result0}
