name: GitHub Copilot SDK
sources:
  - {func: ".Session.{SendAndWait,SendPromptAndWait,GetMessages,GetEvents,GetRawEvents}", kind: llm}
  - {func: ".Session.On{,WithPermissionEnvelope,WithAutoModeRecovery}", kind: llm, at: arg0.param0}
  - {func: .DefineTool, kind: llm, at: arg2.params}
  - {field: .Tool.Handler, kind: llm, at: value.param0}
sinks:
  - {field: [.ClientOptions.CLIPath, ".{Stdio,TCP}Connection.Path"], rule: exec, as: program}
  - {field: .ClientOptions.CLIArgs, rule: exec, as: argv, program: recv.CLIPath}
  - {field: ".{Stdio,TCP}Connection.Args", rule: exec, as: argv, program: recv.Path}
  - {field: ".ClientOptions.{Cwd,WorkingDirectory}", rule: exec, as: dir}
  - {field: ".{ClientOptions,StdioConnection,TCPConnection}.Env", rule: exec, as: env}
  - {field: [.ClientOptions.CLIUrl, .URIConnection.URL], rule: http-url, as: host}
  - {field: .ClientOptions.GitHubToken, rule: http-header}
traits:
  - {field: ".ToolInvocation.{SessionID,ToolCallID}", is: metadata}
  - {field: "/rpc.AssistantUsageData.{Input,Output}Tokens", is: metadata}
  - {func: .Client.ListModels, is: clean}
