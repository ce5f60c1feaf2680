name: Bleve
sources:
  - {func: ".Index.{Search,SearchInContext,Document}", kind: rag}
sinks:
  - {func: ".New{,Using}", rule: file-write, at: arg0}
  - {func: ".Open{,Using}", rule: file-read, at: arg0}
traits:
  - {field: [".SearchResult.{Total,MaxScore,Took}", /search.DocumentMatch.Score], is: metadata}
