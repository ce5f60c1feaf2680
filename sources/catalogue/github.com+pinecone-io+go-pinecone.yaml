name: Pinecone
sources:
  - {func: "/pinecone.IndexConnection.{QueryByVectorValues,QueryByVectorId,SearchRecords,FetchVectors,FetchVectorsByMetadata}", kind: rag}
traits:
  - {field: ["/pinecone.{ScoredVector,Hit}.Score", /pinecone.Vector.Values], is: metadata}
