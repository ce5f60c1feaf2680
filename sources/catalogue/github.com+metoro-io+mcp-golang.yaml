name: mcp-golang
sources:
  # A handler's data is its last parameter, after an optional context.
  - {func: ".Server.Register{Tool,Prompt}", kind: mcp, at: arg2.params}
  - {func: ".Client.{CallTool,GetPrompt,ReadResource,Initialize,List*}", kind: mcp}
