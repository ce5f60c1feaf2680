name: Genkit
sources:
  - func:
      - "/{genkit,ai}.Generate{,Text,Data,WithRequest,Stream,DataStream,Operation}"
      - "/ai.{,Data}Prompt.Execute{,Stream}"
      - /ai.Model.Generate
    kind: llm
  - {func: "/{genkit,ai}.GenerateWithRequest", kind: llm, at: arg4.param1}
  - {func: /ai.Model.Generate, kind: llm, at: arg2.param1}
  - {func: /ai.WithStreaming, kind: llm, at: arg0.param1}
  - {func: "/{genkit,ai}.Define{,Multipart}Tool", kind: llm, at: arg3.param1}
  - {func: "/{genkit,ai}.DefineToolWithInputSchema", kind: llm, at: arg4.param1}
  - {func: "/ai.New{,Multipart}Tool", kind: llm, at: arg2.param1}
  - {func: /ai.NewToolWithInputSchema, kind: llm, at: arg3.param1}
  - {field: /ai.ToolContext.OriginalInput, kind: llm}
  - {func: ["/{genkit,ai}.Retrieve", /ai.Retriever.Retrieve], kind: rag}
sinks:
  - {field: /plugins/mcp.StdioConfig.Command, rule: exec, as: program}
  - {field: /plugins/mcp.StdioConfig.Args, rule: exec, as: argv, program: recv.Command}
  - {field: /plugins/mcp.StdioConfig.Env, rule: exec, as: env}
  - field:
      - "/plugins/mcp.{SSE,StreamableHTTP}Config.BaseURL"
      - /plugins/compat_oai.OpenAICompatible.BaseURL
      - /plugins/ollama.Ollama.ServerAddress
    rule: http-url
  - {field: "/plugins/mcp.{SSE,StreamableHTTP}Config.Headers", rule: http-header}
flows:
  # A flow's input is its caller's, and its steps are the program's own code.
  - {func: "/genkit.Define{,Streaming}Flow", from: arg2, to: "result0.#body", keep: same}
  - {func: "/core.Flow.{Run,Stream}", from: arg1, to: "recv.#body.param1", keep: same}
  - {func: /core.Flow.Run, from: "recv.#body.result0", to: result0, keep: same}
  - {func: /core.Flow.Stream, from: "recv.#body.result0", to: result0}
  - {func: "/{genkit,core}.Run", from: arg2.result0, to: result0, keep: same}
traits:
  - {field: ["/ai.ModelResponse.{Usage,LatencyMs,FinishReason}", /ai.Message.Role, /ai.ToolRequest.Ref], is: metadata}
