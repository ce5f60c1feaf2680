name: chromem-go
sources:
  - {func: ".Collection.{Query,QueryWithOptions,QueryEmbedding,GetByID}", kind: rag}
sinks:
  - {func: [.NewPersistentDB, ".DB.Export{,ToFile}"], rule: file-write, at: arg0}
  - {func: ".DB.Import{,FromFile}", rule: file-read, at: arg0}
  - {func: ".NewEmbeddingFunc{Ollama,AzureOpenAI}", rule: http-url, at: arg1}
  - {func: .NewEmbeddingFuncOpenAICompat, rule: http-url, at: arg0}
  - {func: ".NewEmbeddingFunc{OpenAI,AzureOpenAI,Cohere,Mistral,Jina,Mixedbread,Vertex}", rule: http-header, at: arg0}
  - {func: .NewEmbeddingFuncOpenAICompat, rule: http-header, at: arg1}
traits:
  - {field: ".{Result,Document}.{Similarity,Embedding}", is: metadata}
