name: Cohere
sources:
  - {func: ["/{client,v2}.Client.Chat{,Stream}", "/client.Client.{Generate,GenerateStream,Summarize}"], kind: llm}
sinks:
  - {func: "/{client,option}.WithBaseURL", rule: http-url, at: arg0}
  - {func: "/{client,option}.With{Token,HTTPHeader}", rule: http-header, at: arg0}
