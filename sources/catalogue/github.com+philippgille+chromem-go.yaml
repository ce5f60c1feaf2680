name: chromem-go
sources:
  - {func: ".Collection.{Query,QueryWithOptions,QueryEmbedding,GetByID}", kind: rag}
sinks:
  - {func: [.NewPersistentDB, ".DB.Export{,ToFile}"], rule: file-write, at: arg0}
  - {func: ".DB.Import{,FromFile}", rule: file-read, at: arg0}
traits:
  - {field: ".{Result,Document}.{Similarity,Embedding}", is: metadata}
