name: MCP Go SDK
sources:
  # A server's handlers. Before v0.3.0 a handler takes the session, and then the request.
  - {func: /mcp.AddTool, kind: mcp, at: [arg2.param1, arg2.param2]}
  - {func: "/mcp.Server.Add{Tool,Prompt,Resource,ResourceTemplate}", kind: mcp, at: [arg1.param1, arg1.param2]}
  - {func: /mcp.AddReceivingCustomMethod, kind: mcp, at: arg2.param2}
  - {field: "/mcp.ServerOptions.{Completion,Subscribe,Unsubscribe}Handler", kind: mcp, at: value.param1}
  - {field: [/mcp.ServerOptions.CompletionHandler, "/mcp.ClientOptions.{CreateMessage,LoggingMessage,ProgressNotification}Handler"], kind: mcp, at: value.param2}
  - {func: /mcp.NewServerTool, kind: mcp, at: arg2.param2}
  - {field: "/mcp.Server{Tool,Prompt,Resource,ResourceTemplate}.Handler", kind: mcp, at: value.param2}
  - {type: /mcp.CallToolParamsFor, kind: mcp}
  - {type: "/mcp.{,Server,Client}Request", kind: mcp}
  - {field: /mcp.StreamableHTTPOptions.OnRequestSummary, kind: mcp, at: value.param1}
  - {func: "/mcp.ServerSession.{CreateMessage,CreateMessageWithTools}", kind: llm}
  - {func: "/mcp.ServerSession.{ListRoots,InitializeParams}", kind: mcp}
  - {func: /mcp.ServerSession.Elicit, kind: mcp, at: result0.Content}
  # The func that a sending middleware wraps returns the peer's answer.
  - {func: "/mcp.{Client,Server}.AddSendingMiddleware", kind: mcp, at: arg0.elem.param0}
  - {field: /mcp.RequestExtra.Header, kind: request}
  - {func: "/mcp.New{StreamableHTTP,SSE}Handler", kind: request, at: arg0.param0}
  # What a client gets from a server.
  - func:
      - "/mcp.ClientSession.{CallTool,ReadResource,GetPrompt,Complete,Discover,InitializeResult}"
      - "/mcp.ClientSession.{,List}{Tools,Prompts,Resources,ResourceTemplates}"
      - /mcp.CallCustomMethod
      - /mcp.ParseURLElicitationRequiredError
    kind: mcp
  - field: "/mcp.ClientOptions.{CreateMessage,CreateMessageWithTools,Elicitation,LoggingMessage,ProgressNotification,ResourceUpdated}Handler"
    kind: mcp
    at: value.param1
  # The server's OAuth metadata names the page where the user signs in.
  - {field: /auth.AuthorizationCodeHandlerConfig.AuthorizationCodeFetcher, kind: web, at: value.param1}
  - {func: /auth/extauth.PerformOIDCLogin, kind: web, at: arg2.param1}
  - {func: [/auth.GetAuthServerMetadata, "/oauthex.Get{AuthServerMeta,ProtectedResourceMetadata}"], kind: web}
sinks:
  - {field: "/mcp.{Streamable,SSE}ClientTransport.Endpoint", rule: http-url}
confirmations:
  - {func: /mcp.ServerSession.Elicit, shows: arg1, verdict: result0.Action, equals: accept}
traits:
  - {func: /mcp.ServerSession.Elicit, is: clean}
  - {func: "/mcp.{,Server,Client}Request.GetSession", is: clean}
  - {func: /mcp.ServerSession.ID, is: clean}
  - {func: /mcp.Client.Connect, is: uses, at: arg1.Command, when: {at: arg1, type: /mcp.CommandTransport}}
  - {type: "/mcp.{,Server,Client}Session", is: inert}
  - {field: "/mcp.{Server,Client}Request.{Session,Extra}", is: metadata}
  - {field: "/mcp.CreateMessage{,WithTools}Result.{Model,StopReason}", is: metadata}
