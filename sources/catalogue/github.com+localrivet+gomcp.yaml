name: gomcp
sources:
  # A prompt has templates, and no handler.
  - {func: "/server.{Server,serverImpl}.{Tool,Resource}", kind: mcp, at: arg2.params}
  - {func: "/server.Context.{GetValidatedArgs,ValidateToolArgs,ExecuteTool,ExecuteResource}", kind: mcp}
  - {func: ["/server.{Context,serverImpl}.RequestSampling*", /client.Client.RequestSampling], kind: llm}
  - {func: ["/client.Client.{CallTool,GetResource,GetPrompt,GetRoot,List*,SendBatch}", /client.BatchRequestBuilder.Execute], kind: mcp}
  - {func: /client.Client.WithSamplingHandler, kind: mcp, at: arg0.param0}
sinks:
  - {field: /client.ServerDefinition.Command, rule: exec, as: program}
  - {field: /client.ServerDefinition.Args, rule: exec, as: argv, program: recv.Command}
  - {field: /client.ServerDefinition.Env, rule: exec, as: env}
  - {func: "/client.{WithServerConfig,ServerRegistry.LoadConfig}", rule: file-read, at: arg0}
  - {func: /server.Server.AsStdio, rule: file-write, at: arg0}
  - func: ["/client.{NewClient,NewHTTPTransportAdapter,New{SSE,MQTT,NATS}Transport}", "/client.With{HTTP,SSE,Websocket,GRPC,MQTT,NATS,UDP}"]
    rule: http-url
    at: arg0
  - {func: "/client.WithHTTPHeader{,s}", rule: http-header}
traits:
  - {type: ["/server.{Server,serverImpl}", /client.Client], is: inert}
  - {field: "/server.Context.{Logger,Version,Metadata}", is: metadata}
