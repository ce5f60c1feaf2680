name: kafka-go
# The rest is read from its source.
stores:
  # All topics are one table.
  - {put: [".{Writer,Conn}.WriteMessages", ".Conn.WriteCompressedMessages{,At}", .Conn.Write], space: tables, key: "'INSERT INTO kafka'"}
  - {get: [".Reader.{Read,Fetch}Message", ".{Conn,Batch}.ReadMessage"], space: tables, key: &select "'SELECT * FROM kafka'", get-at: [result0.Key, result0.Value, result0.Headers]}
  - {get: ".{Conn,Batch}.Read", space: tables, key: *select, get-at: arg0}
