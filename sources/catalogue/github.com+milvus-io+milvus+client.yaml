name: Milvus
sources:
  - {func: "/milvusclient.Client.{Search,HybridSearch,Query,Get}", kind: rag}
traits:
  - {field: /milvusclient.ResultSet.Scores, is: metadata}
