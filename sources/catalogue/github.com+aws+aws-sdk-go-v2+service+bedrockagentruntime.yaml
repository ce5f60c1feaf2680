name: Amazon Bedrock agents
sources:
  - {func: ".Client.{InvokeAgent,InvokeInlineAgent,InvokeFlow,RetrieveAndGenerate,RetrieveAndGenerateStream}", kind: llm}
  - {func: [.Client.Retrieve, .RetrievePaginator.NextPage], kind: rag}
sinks:
  - {field: .Options.BaseEndpoint, rule: http-url}
traits:
  - {func: ".*EventStream.{Err,Close}", is: clean}
  - {field: [".*Output.{ResultMetadata,SessionId}", /types.KnowledgeBaseRetrievalResult.Score], is: metadata}
