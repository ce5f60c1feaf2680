name: Milvus (milvus-sdk-go)
sources:
  - {func: ["/client.{Client,GrpcClient}.{Search,HybridSearch,Query,QueryByPks,Get}", /client.QueryIterator.Next], kind: rag}
traits:
  - {field: /client.SearchResult.Scores, is: metadata}
