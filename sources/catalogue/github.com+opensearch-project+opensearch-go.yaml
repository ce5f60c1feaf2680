name: OpenSearch
sources:
  - func:
      - "/opensearchapi.Client.{Search,SearchTemplate,MSearch,MSearchTemplate,MGet,Termvectors,MTermvectors}"
      - "/opensearchapi.documentClient.{Get,Source,Explain}"
      - /opensearchapi.scrollClient.Get
      - ".Client.{Perform,Stream}"
    kind: rag
  - {func: .Client.Do, kind: rag, at: arg3}
  - {func: .Do, kind: rag, at: arg4}
  - {field: [.Response.Body, /opensearchapi.Response.Body], kind: rag}
sinks:
  - {field: .Config.Addresses, rule: http-url}
  - {field: ".Config.{Username,Password,Header}", rule: http-header}
traits:
  - {field: /opensearchapi.SearchHit.Score, is: metadata}
