name: Fantasy
sources:
  - func:
      - ".Agent.{Generate,Stream}"
      - ".LanguageModel.{Generate,GenerateObject,Stream,StreamObject}"
      - "/object.{Generate,Stream}{,WithTool,WithText}"
    kind: llm
  - {func: ".New{,Parallel}AgentTool", kind: llm, at: [arg2.param1, arg2.param2]}
  - {func: .NewExecutableProviderTool, kind: llm, at: arg1.param1}
  - {implements: .AgentTool.Run, kind: llm, at: arg1}
  - field: ".AgentStreamCall.On{TextDelta,ReasoningStart,ReasoningDelta,ReasoningEnd,ToolInputStart,ToolInputDelta}"
    kind: llm
    at: value.param1
  - field: ".AgentStreamCall.On{ToolCall,ToolResult,Source,Chunk,StepFinish,Finish,AgentFinish}"
    kind: llm
    at: value.param0
  - {field: ".Agent{,Stream}Call.RepairToolCall", kind: llm, at: value.param1}
  - {func: .WithRepairToolCall, kind: llm, at: arg0.param1}
sinks:
  - {func: "/providers/*.WithBaseURL", rule: http-url, at: arg0}
  - {func: ["/providers/*.With{APIKey,Headers}", /providers/google.WithGeminiAPIKey, .WithHeaders], rule: http-header}
  - {field: ".{Call,AgentCall,AgentStreamCall}.Headers", rule: http-header}
traits:
  - field:
      - .AgentResult.TotalUsage
      - ".{Response,StreamPart}.{Usage,FinishReason}"
      - ".{ToolCall,StreamPart}.ID"
      - ".{ToolCall,ToolResult}Content.ToolCallID"
    is: metadata
