name: go-utcp
sources:
  - func:
      - ".UtcpClient{,Interface}.{CallTool,CallToolStream,SearchTools,RegisterToolProvider}"
      - "/src/transports/*.*Transport.{CallTool,CallToolStream,RegisterToolProvider}"
    kind: mcp
  - {func: ".UtcpDotEnv.{Load,Get}", kind: file, file: recv.EnvFilePath}
sinks:
  # Whoever picks the providers file picks the commands, hosts and headers in it.
  - {func: .NewUTCPClient, rule: file-read, at: arg1.ProvidersFilePath}
  - {func: .NewUTCPClient, rule: exec, at: &providers arg1.ProvidersFilePath, as: program}
  - {func: .NewUTCPClient, rule: http-url, at: *providers}
  - {func: .NewUTCPClient, rule: http-header, at: *providers}
  - {func: .NewDotEnv, rule: file-read}
  # A CLI provider's command gets a call's arguments as flags, and an MCP one as input. Which provider serves a call is not known.
  - {func: [".UtcpClient{,Interface}.CallTool{,Stream}", /src/repository.ClientTransport.CallTool, /src/transports/cli.CliTransport.CallTool], rule: exec, at: arg2, as: argv}
  - {field: [/src/providers/cli.CliProvider.CommandName, "/src/providers/mcp.{MCPProvider,McpStdioServer}.Command"], rule: exec, as: program}
  - {field: "/src/providers/mcp.{MCPProvider,McpStdioServer}.Args", rule: exec, as: argv}
  - {field: [/src/providers/cli.CliProvider.EnvVars, "/src/providers/mcp.{MCPProvider,McpStdioServer}.Env"], rule: exec, as: env}
  - {field: "/src/providers/*.*Provider.WorkingDir", rule: exec, as: dir}
  - {field: /src/providers/mcp.MCPProvider.StdinData, rule: exec, as: stdin}
  - {func: /src/providers/mcp.NewMCPProvider, rule: exec, at: arg1, as: program}
  - {func: /src/providers/mcp.MCPProvider.WithArgs, rule: exec, as: argv}
  - {func: /src/providers/mcp.MCPProvider.WithEnv, rule: exec, as: env}
  - {func: /src/providers/mcp.MCPProvider.WithWorkingDir, rule: exec, as: dir}
  - {func: /src/providers/mcp.MCPProvider.WithStdinData, rule: exec, as: stdin}
  - {func: [/src/providers/helpers.UnmarshalProvider, /src/providers/mcp.NewMCPProviderFromJSON], rule: exec, as: program}
  - {field: ["/src/providers/*.*Provider.{URL,SignalingServer}", /src/providers/mcp.McpHttpServer.URL, /src/auth.OAuth2Auth.TokenURL], rule: http-url}
  - {field: "/src/providers/*.*Provider.Host", rule: http-url, as: host}
  - func:
      - "/src/providers/*.Unmarshal{,GRPC,SSE,StreamableHttp,GraphQL,Http,WebSocket}Provider"
      - "/src/providers/mcp.{NewMCPProviderFromJSON,MCPProvider.WithURL}"
    rule: http-url
  - {field: ["/src/providers/*.*Provider.Headers", "/src/auth.ApiKeyAuth.{APIKey,VarName}"], rule: http-header}
  - {func: [/src/providers/mcp.MCPProvider.WithHeader, /src/auth.NewApiKeyAuth], rule: http-header}
flows:
  # A program serves tools in process by adding a transport of its own to the client's map.
  - {func: .NewUTCPClient, from: new, to: "result0.#transports", keep: same}
  - {func: ".UtcpClient{,Interface}.GetTransports", from: "recv.#transports", to: result0, keep: same}
  - {func: ".UtcpClient{,Interface}.CallTool", from: arg1, to: "recv.#transports.elem.CallTool().param1", keep: same}
  - {func: ".UtcpClient{,Interface}.CallTool", from: arg2, to: "recv.#transports.elem.CallTool().param2", keep: same}
  - {func: ".UtcpClient{,Interface}.CallToolStream", from: arg1, to: "recv.#transports.elem.CallToolStream().param1", keep: same}
  - {func: ".UtcpClient{,Interface}.CallToolStream", from: arg2, to: "recv.#transports.elem.CallToolStream().param2", keep: same}
  - {func: ".UtcpClient{,Interface}.RegisterToolProvider", from: arg1, to: "recv.#transports.elem.RegisterToolProvider().param1", keep: same}
