name: Eino extensions
sources:
  - {func: "/components/model/*.*.{Generate,Stream}", kind: llm}
  - {func: ["/components/retriever/*.*.Retrieve", "/components/document/loader/*.*.Load"], kind: rag}
  - {func: /components/tool/mcp.GetTools, kind: mcp}
  # A request holds the earlier turns.
  - {func: "/components/model/openai.With{RequestPayload,ResponseMessage,ResponseChunkMessage}Modifier", kind: llm, at: [arg0.param1, arg0.param2]}
sinks:
  - {field: "/components/{model,embedding}/*.*Config.BaseURL", rule: http-url}
  - {field: "/components/{model,embedding}/*.*Config.APIKey", rule: http-header}
  - {func: /components/model/openai.WithExtraHeader, rule: http-header}
  - {func: /components/document/loader/file.FileLoader.Load, rule: file-read, at: arg1.URI}
  - {func: /components/document/loader/url.Loader.Load, rule: http-url, at: arg1.URI}
flows:
  # Eino's own entries ask whether there is such a loader.
  - {func: /components/document/loader/url.NewLoader, from: "'1'", to: "@einoURLLoader.elem", keep: same}
  - {func: /components/document/loader/url.NewLoader, from: arg1, to: result0}
