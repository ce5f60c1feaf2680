name: mcp-go
sources:
  # A server's handlers.
  - {func: "/server.MCPServer.Add{Tool,TaskTool,Prompt,Resource,ResourceTemplate,NotificationHandler}", kind: mcp, at: arg1.param1}
  - {func: "/server.MCPServer.AddSession{Tool,Resource,ResourceTemplate}", kind: mcp, at: arg2.param1}
  - {field: "/server.Server{Tool,TaskTool,Prompt,Resource,ResourceTemplate}.Handler", kind: mcp, at: value.param1}
  - {func: "/mcp.New{Typed,Structured}ToolHandler", kind: mcp, at: [arg0.param1, arg0.param2]}
  - {type: "/mcp.{CallTool,ReadResource,GetPrompt}Request", kind: mcp}
  - {func: /server.MCPServer.RequestSampling, kind: llm}
  - {func: /server.MCPServer.RequestRoots, kind: mcp}
  # What a client gets from a server.
  - func:
      - "/client.{Client,MCPClient,StdioMCPClient,SSEMCPClient}.{CallTool,ReadResource,GetPrompt,Initialize,Complete,List*}"
      - "/client.Client.Iter*"
    kind: mcp
  - {func: "/client.{Client,MCPClient,StdioMCPClient,SSEMCPClient}.OnNotification", kind: mcp, at: arg0.param0}
  - {implements: [/client.SamplingHandler.CreateMessage, /client.ElicitationHandler.Elicit], kind: mcp, at: arg1}
sinks:
  - func: &stdio
      - "/client.NewStdioMCPClient{,WithOptions}"
      - "/client/transport.NewStdio{,WithOptions}"
      - "/client/transport.NewCommandWith{Env,Options}"
    rule: exec
    at: arg0
    as: program
  - {func: *stdio, rule: exec, at: arg1, as: env}
  - {func: *stdio, rule: exec, at: arg2, as: argv, program: arg0}
  - {func: /client/transport.NewCommand, rule: exec, at: arg0, as: program}
  - {func: /client/transport.NewCommand, rule: exec, at: arg1, as: argv, program: arg0}
  - func:
      - "/client.New{StreamableHttp,SSEMCP,OAuthStreamableHttp,OAuthSSE}Client"
      - "/client/transport.New{SSE,StreamableHTTP}"
    rule: http-url
    at: arg0
  - {func: [/client.WithHeaders, "/client/transport.With{,HTTP}Headers"], rule: http-header, at: arg0}
flows:
  # The key only selects.
  - {func: "/mcp.CallToolRequest.Require*", from: recv, to: result0}
  - {func: "/mcp.CallToolRequest.Get{String,Int,Float,Bool}{,Slice}", from: [recv, arg1], to: result0}
confirmations:
  - func: "/server.{MCPServer,SessionWithElicitation}.RequestElicitation"
    shows: arg1
    verdict: result0.ElicitationResponse.Action
    equals: accept
  - {func: /server.MCPServer.RequestURLElicitation, shows: [arg3, arg4], verdict: result0.ElicitationResponse.Action, equals: accept}
traits:
  - {func: "/server.{MCPServer,SessionWithElicitation}.Request{,URL}Elicitation", is: clean}
  - {type: /server.MCPServer, is: inert}
