name: GitHub Copilot SDK
sources:
  - {func: ".Session.{SendAndWait,GetMessages}", kind: llm}
  - {func: .Session.On, kind: llm, at: arg0.param0}
  - {func: .DefineTool, kind: llm, at: arg2.params}
  - {field: .Tool.Handler, kind: llm, at: value.param0}
sinks:
  - {field: .ClientOptions.CLIPath, rule: exec, as: program}
  - {field: .ClientOptions.CLIArgs, rule: exec, as: argv, program: recv.CLIPath}
  - {field: .ClientOptions.Cwd, rule: exec, as: dir}
  - {field: .ClientOptions.Env, rule: exec, as: env}
  - {field: .ClientOptions.CLIUrl, rule: http-url, as: host}
  - {field: .ClientOptions.GitHubToken, rule: http-header}
traits:
  - {field: ".ToolInvocation.{SessionID,ToolCallID}", is: metadata}
