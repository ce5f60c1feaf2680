name: MongoDB
sinks:
  # The keys of a filter, a pipeline or a command are its operators; the values are bound.
  - func: &queries
      - "/mongo.Collection.{Find,FindOne,FindOneAnd*,CountDocuments,DeleteOne,DeleteMany,UpdateOne,UpdateMany,ReplaceOne,Aggregate}"
      - "/mongo.Database.{Aggregate,RunCommand,RunCommandCursor}"
    rule: sql
    at: arg1.key
  - {func: *queries, rule: sql, at: arg1.elem.Key, when: {at: arg1, type: go.mongodb.org/mongo-driver/bson.D}}
  - {func: *queries, rule: sql, at: arg1.elem.Key, when: {at: arg1, type: go.mongodb.org/mongo-driver/bson/primitive.D}}
  - {func: "/mongo.{Collection,Database}.Aggregate", rule: sql, at: arg1.elem.elem.Key, when: {at: arg1, type: go.mongodb.org/mongo-driver/mongo.Pipeline}}
  - {func: /mongo.Collection.Distinct, rule: sql, at: arg2.key}
  - {func: "/mongo/options.ClientOptions.{ApplyURI,SetHosts}", rule: http-url, at: arg0, as: host}
  - {field: /mongo/options.ClientOptions.Hosts, rule: http-url, as: host}
stores:
  # All collections are one table.
  - {put: "/mongo.Collection.{InsertOne,InsertMany,BulkWrite}", space: tables, key: &insert "'INSERT INTO mongodb'", at: arg1}
  - {put: /mongo.Client.BulkWrite, space: tables, key: *insert, at: arg1}
  - {put: "/mongo.Collection.{UpdateOne,UpdateMany,UpdateByID,ReplaceOne,FindOneAndUpdate,FindOneAndReplace}", space: tables, key: *insert, at: arg2}
  - {put: ["/mongo.GridFSBucket.UploadFromStream*", "/mongo/gridfs.Bucket.UploadFromStream*", /mongo.GridFSUploadStream.Write, /mongo/gridfs.UploadStream.Write], space: tables, key: *insert}
  - get: &reads
      - "/mongo.Collection.{Find,FindOne,FindOneAnd*,Aggregate,Distinct,Watch}"
      - "/mongo.Database.{Aggregate,RunCommand,RunCommandCursor,Watch}"
      - /mongo.Client.Watch
      - "/mongo.GridFSBucket.{Find,OpenDownloadStream*}"
      - "/mongo/gridfs.Bucket.{Find*,OpenDownloadStream*}"
    space: tables
    key: &select "'SELECT * FROM mongodb'"
    get-at: result0
  - {get: "/mongo.GridFSBucket.DownloadToStream*", space: tables, key: *select, get-at: "arg2.Write().param0"}
  - {get: "/mongo/gridfs.Bucket.DownloadToStream*", space: tables, key: *select, get-at: "arg1.Write().param0"}
flows:
  - {func: "/mongo.{Cursor,SingleResult,DistinctResult,ChangeStream}.Decode", from: recv, to: arg0, keep: decoded, tag: bson}
  - {func: /mongo.Cursor.All, from: recv, to: arg1, keep: decoded, tag: bson}
  - {func: "/mongo.*Model.Set{Document,Replacement,Update}", from: [recv, arg0], to: [recv, result0]}
  - {func: /mongo.Session.WithTransaction, from: arg1.result0, to: result0, keep: same}
  - {func: /bson.Unmarshal, from: arg0, to: arg1, keep: decoded, tag: bson}
  - {func: /bson.UnmarshalExtJSON, from: arg0, to: arg2, keep: decoded, tag: bson}
traits:
  # A filter only selects documents (P3).
  - {func: *reads, is: clean}
  - {func: "/mongo.Collection.{InsertOne,InsertMany,BulkWrite,Update*,ReplaceOne,Delete*,CountDocuments}", is: clean}
  - {func: [/mongo.Connect, /mongo.Client.Database, /mongo.Database.Collection, "/mongo.{Cursor,SingleResult}.Err"], is: clean}
  - {func: [/mongo.Session.WithTransaction, /mongo.WithSession, "/mongo.Client.UseSession*"], is: sync}
