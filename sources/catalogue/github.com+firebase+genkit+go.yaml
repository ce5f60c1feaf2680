name: Genkit
sources:
  - func:
      - "/{genkit,ai}.Generate{,Text,Data,WithRequest,Stream,DataStream,Operation}"
      - "/ai.{,Data}Prompt.Execute{,Stream}"
      - /ai.Model.Generate
      - "/{genkit,ai}.CheckModelOperation"
    kind: llm
  - {func: "/{genkit,ai}.GenerateWithRequest", kind: llm, at: arg4.param1}
  - {func: /ai.Model.Generate, kind: llm, at: arg2.param1}
  - {func: /ai.WithStreaming, kind: llm, at: arg0.param1}
  # The func that a middleware wraps is the model.
  - {func: /ai.WithMiddleware, kind: llm, at: arg0.elem.param0}
  - {func: "/{genkit,ai}.GenerateWithRequest", kind: llm, at: arg3.elem.param0}
  - {func: "/{genkit,ai}.Define{,Multipart}Tool", kind: llm, at: arg3.param1}
  - {func: "/{genkit,ai}.DefineToolWithInputSchema", kind: llm, at: arg4.param1}
  - {func: "/ai.New{,Multipart}Tool", kind: llm, at: arg2.param1}
  - {func: /ai.NewToolWithInputSchema, kind: llm, at: arg3.param1}
  - {field: /ai.ToolContext.OriginalInput, kind: llm}
  - {func: ["/{genkit,ai}.Retrieve", /ai.Retriever.Retrieve], kind: rag}
  - {func: "/plugins/mcp.{GenkitMCPClient,MCPHost}.{GetActive*,GetPrompt}", kind: mcp}
  # A resource may be served to MCP clients.
  - {func: "/{genkit,ai}.DefineResource", kind: mcp, at: arg3.param1}
  - {func: "/{genkit,ai}.NewResource", kind: mcp, at: arg2.param1}
sinks:
  - {func: "/{genkit,ai}.LoadPrompt{,Dir}", rule: file-read, at: arg1}
  - {func: /ai.LoadPrompt, rule: file-read, at: arg2}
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
  - {func: "/{genkit,core}.Define{,Streaming}Flow", from: arg2, to: "result0.#body", keep: same}
  - {func: "/{genkit,core}.New{,Streaming}Flow", from: arg1, to: "result0.#body", keep: same}
  - {func: /genkit/x.DefineStreamingFlow, from: arg2, to: "result0.#body", keep: same}
  - {func: "/core.Flow.{Run,Stream}", from: arg1, to: "recv.#body.param1", keep: same}
  - {func: /core.Flow.Run, from: "recv.#body.result0", to: result0, keep: same}
  - {func: /core.Flow.Run, from: "recv.#body.result1", to: result1, keep: same}
  # The chunks are collected where the flow is defined, before its input is known.
  - {func: "/{genkit,core}.DefineStreamingFlow", from: arg2.param2.param1, to: "result0.#chunks"}
  - {func: "/{genkit,core}.NewStreamingFlow", from: arg1.param2.param1, to: "result0.#chunks"}
  - {func: /genkit/x.DefineStreamingFlow, from: new, to: [arg2.param2, "result0.#channel"], keep: same}
  - {func: /core.Flow.Stream, from: ["recv.#body.results", "recv.#chunks", "recv.#channel.elem", arg1], to: result0}
  - {func: "/{genkit,core}.Run", from: arg2.result0, to: result0, keep: same}
  - {func: "/{genkit,core}.Run", from: arg2.result1, to: result1, keep: same}
traits:
  - {field: ["/ai.ModelResponseChunk.{Index,Role}", /core.StreamingFlowValue.Done], is: metadata}
  - {field: ["/ai.ModelResponse.{Usage,LatencyMs,FinishReason}", /ai.Message.Role, /ai.ToolRequest.Ref], is: metadata}
