name: Cogito
sources:
  - func:
      - ".{LLM,StreamingLLM}.{Ask,CreateChatCompletion*}"
      - "/clients.{OpenAI,LocalAI}Client.{Ask,CreateChatCompletion*}"
      - ".{ExecuteTools,ExecutePlan,ContentReview,ReEvaluatePlan,IsGoalAchieved,SessionState.Resume}"
      - ".Extract{Goal,Plan,TODOs,Boolean,KnowledgeGaps}"
      - ".AgentManager.{Get,List,Wait}"
    kind: llm
    at: result0
  - {func: .Fragment.SelectTool, kind: llm}
  - {func: .Fragment.Extract, kind: llm, at: arg2}
  - {func: .Fragment.ExtractStructure, kind: llm, at: "arg2.Object.*"}
  - {func: .WithAutoImproveState, kind: llm, at: arg0.SystemPrompt}
  # A tool's arguments.
  - {func: .NewToolDefinition, kind: llm, at: "arg0.Run().param0"}
  - {field: .ToolDefinition.ToolRunner, kind: llm, at: "value.Run().param0"}
  - {implements: .ToolDefinitionInterface.Execute, kind: llm, at: arg0}
  # What the loop tells its callbacks.
  - func:
      - ".With{Status,Reasoning,Stream,ToolCallResult,AgentSpawn,AgentCompletion}Callback"
      - ".With{OnPark,MessagesManipulator,AgentCompletionFormatter}"
    kind: llm
    at: arg0.param0
  - {func: .WithToolCallBack, kind: llm, at: arg0.params}
  - {func: .WithAgentDispatcher, kind: llm, at: arg0.param1}
  - {func: .WithMCPToolFilter, kind: mcp, at: arg0.param1}
sinks:
  - {func: &clients "/clients.New{OpenAILLM,OpenAILLMWithOptions,LocalAILLM}", rule: http-url, at: arg2}
  - {func: *clients, rule: http-header, at: arg1}
  - {func: .WithTODOPersistence, rule: file-write, at: arg0}
traits:
  - field:
      - ".Status.{LastUsage,CumulativeUsage,Iterations}"
      - ".StreamEvent.{Type,ToolCallID,FinishReason,Usage,AgentID}"
      - ".{ToolChoice,AgentState,AgentRunSpec}.ID"
      - .SessionState.AgentID
    is: metadata
