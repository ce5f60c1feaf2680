name: Agent Development Kit
sources:
  - {func: "/tool/functiontool.New{,Streaming}", kind: llm, at: arg1.param1}
  - {func: ["/runner.Runner.{Run,RunLive}", /model.LLM.GenerateContent, /agent.Agent.Run], kind: llm}
  - {field: "/agent/llmagent.Config.{Before,After}ToolCallbacks", kind: llm, at: value.elem.param2}
  - {field: /agent/llmagent.Config.OnToolErrorCallbacks, kind: llm, at: value.elem.param2}
  - {field: /agent/llmagent.Config.AfterToolCallbacks, kind: llm, at: value.elem.param3}
  - {field: /agent/llmagent.Config.AfterModelCallbacks, kind: llm, at: value.elem.param1}
  - {func: ["/{agent,tool}.Context.SearchMemory", "/memory.Service.Search{,Memory}"], kind: rag}
traits:
  - {field: [/model.LLMResponse.UsageMetadata, "/session.Event.{ID,InvocationID,Author,Timestamp}"], is: metadata}
