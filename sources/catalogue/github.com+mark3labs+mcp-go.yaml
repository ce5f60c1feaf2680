name: mcp-go
sources:
  # A server's handlers.
  - {func: "/server.MCPServer.Add{Tool,TaskTool,Prompt,Resource,ResourceTemplate,NotificationHandler}", kind: mcp, at: arg1.param1}
  - {func: "/server.MCPServer.AddSession{Tool,Resource,ResourceTemplate}", kind: mcp, at: arg2.param1}
  - {field: "/server.Server{Tool,TaskTool,Prompt,Resource,ResourceTemplate}.Handler", kind: mcp, at: value.param1}
  - {func: "/mcp.New{Typed,Structured}ToolHandler", kind: mcp, at: [arg0.param1, arg0.param2]}
  - {type: "/mcp.{CallTool,ReadResource,GetPrompt}Request", kind: mcp}
  - {field: /server.RateLimitOpts.KeyFunc, kind: mcp, at: value.param1}
  # A limit's key may be made from the request.
  - {field: /server.RateLimitOpts.OnDeny, kind: mcp, at: [value.param1, value.param2]}
  # Its hooks get the request's ID, and the request.
  - func:
      - "/server.Hooks.Add{Before,After}{CallTool,Complete,Discover,Initialize,Ping,ReadResource,SetLevel,Get*,List*,*Task*,*ubscri*}"
      - /server.Hooks.AddOnRequestInitialization
    kind: mcp
    at: [arg0.param1, arg0.param2]
  - field:
      - "/server.Hooks.On{Before,After}{CallTool,Complete,Discover,Initialize,Ping,ReadResource,SetLevel,Get*,List*,*Task*,*ubscri*}"
      - /server.Hooks.OnRequestInitialization
    kind: mcp
    at: [value.elem.param1, value.elem.param2]
  - {func: "/server.Hooks.Add{BeforeAny,OnSuccess,OnError}", kind: mcp, at: [arg0.param1, arg0.param3]}
  - {field: "/server.Hooks.On{BeforeAny,Success,Error}", kind: mcp, at: [value.elem.param1, value.elem.param3]}
  - implements: [/server.PromptCompletionProvider.CompletePromptArgument, /server.ResourceCompletionProvider.CompleteResourceArgument]
    kind: mcp
    at: [arg1, arg2, arg3]
  - {field: "/mcp.{CallTool,ReadResource,GetPrompt}Request.Header", kind: request}
  - {func: "/server.With{HTTP,SSE}ContextFunc", kind: request, at: arg0.param1}
  # What a server gets from a client.
  - {func: "/server.{MCPServer,SessionWithElicitation}.RequestElicitation", kind: mcp, at: result0.ElicitationResponse.Content}
  - {func: "/server.{MCPServer,SessionWithSampling}.RequestSampling", kind: llm}
  - func: [/server.MCPServer.RequestRoots, /server.SessionWithRoots.ListRoots, "/server.SessionWithClientInfo.GetClient{Info,Capabilities}"]
    kind: mcp
  # What a client gets from a server.
  - func:
      - "/client.{Client,MCPClient,StdioMCPClient,SSEMCPClient}.{CallTool,ReadResource,GetPrompt,Initialize,Complete,List*}"
      - "/client.Client.{Iter*,Discover,GetServerCapabilities,GetTask,WaitForTask,CancelTask,TaskResult,GetSkill,ReadSkillResource}"
      - "/client/transport.*.SendRequest"
    kind: mcp
  - {func: "/client/transport.*.SetNotificationHandler", kind: mcp, at: arg0.param0}
  - {func: "/client/transport.*.SetRequestHandler", kind: mcp, at: arg0.param1}
  - {func: "/client.{Client,MCPClient,StdioMCPClient,SSEMCPClient}.OnNotification", kind: mcp, at: arg0.param0}
  - {implements: [/client.SamplingHandler.CreateMessage, /client.ElicitationHandler.Elicit], kind: mcp, at: arg1}
  # The server's OAuth metadata names the page where the user signs in.
  - {func: ["/client/transport.OAuthHandler.Get{AuthorizationURL,ServerMetadata}", /client.GetResourceMetadataURL], kind: web}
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
  - {func: [/client.WithHeaderFunc, "/client/transport.With{,HTTP}HeaderFunc"], rule: http-header, at: arg0.result0}
flows:
  # The key only selects.
  - {func: "/mcp.CallToolRequest.Require*", from: recv.Params.Arguments, to: result0}
  - {func: "/mcp.CallToolRequest.Get{String,Int,Float,Bool}{,Slice}", from: [recv.Params.Arguments, arg1], to: result0}
  - {func: "/mcp.Parse{Argument,Boolean,Int*,UInt*,Float*,String,StringMap}", from: [arg0.Params.Arguments, arg2], to: result0}
  - {func: /mcp.CallToolRequest.GetArguments, from: recv.Params.Arguments, to: result0, keep: whole}
  - {func: /mcp.CallToolRequest.GetRawArguments, from: &raw [recv.Params.Arguments, recv.Params.RawArguments], to: result0, keep: whole}
  - {func: /mcp.CallToolRequest.BindArguments, from: *raw, to: arg0, keep: decoded, tag: json}
  - {func: /mcp.CallToolRequest.BindArguments, from: *raw, to: ["arg0.UnmarshalJSON().param0", "arg0.UnmarshalJSONFrom().param0"]}
confirmations:
  - func: "/server.{MCPServer,SessionWithElicitation}.RequestElicitation"
    shows: arg1
    verdict: result0.ElicitationResponse.Action
    equals: accept
  - {func: /server.MCPServer.RequestURLElicitation, shows: [arg3, arg4], verdict: result0.ElicitationResponse.Action, equals: accept}
traits:
  - {func: ["/mcp.CallToolRequest.{Get,Require}Bool", /mcp.ParseBoolean], is: parses}
  - {func: ["/mcp.CallToolRequest.{Get,Require}{String,Int,Float,Bool}", /mcp.ParseString], is: stable}
  - {field: "/mcp.{CallTool,ReadResource,GetPrompt}Request.Header", is: metadata}
  - {func: "/server.{MCPServer,SessionWithElicitation}.Request{,URL}Elicitation", is: clean}
  - {type: /server.MCPServer, is: inert}
  - {field: "/mcp.CreateMessageResult.{Model,StopReason}", is: metadata}
