name: go-mcp
sources:
  - {func: "/server.Server.Register{Tool,Prompt,Resource,ResourceTemplate}", kind: mcp, at: arg1.param1}
  - {type: "/protocol.{CallTool,ReadResource,GetPrompt}Request", kind: mcp}
  - {func: "/client.Client.{CallTool,CallToolWithProgressChan,GetPrompt,ReadResource,List*}", kind: mcp}
sinks:
  - {func: /transport.NewStdioClientTransport, rule: exec, at: arg0, as: program}
  - {func: /transport.NewStdioClientTransport, rule: exec, at: arg1, as: argv, program: arg0}
  - {func: "/transport.New{SSE,StreamableHTTP}ClientTransport", rule: http-url, at: arg0}
traits:
  - {type: /server.Server, is: inert}
