name: ACP SDK (spachava753)
# An agent's peer is the operator's editor, so its handlers get clean requests. A client's peer is an agent.
sources:
  - {implements: "/acp.{Elicitation,Fs,Mcp,Session,Terminal}ClientHandler.*", kind: llm, at: arg1}
  - {func: "/acp.Client.{Prompt,SuggestNes,ListSessions}", kind: llm}
  - {func: "/acp.{Client,AgentConnection}.MessageMcp", kind: mcp}
  - {implements: "/acp.McpHandler.*", kind: mcp, at: arg1}
  - {func: /acp.AgentConnection.ReadTextFile, kind: file, file: arg1.Path}
  - {func: /acp.AgentConnection.TerminalOutput, kind: process}
sinks:
  # The editor does these for the agent.
  - {func: /acp.AgentConnection.ReadTextFile, rule: file-read, at: arg1.Path}
  - {func: /acp.AgentConnection.WriteTextFile, rule: file-write, at: arg1.Path}
  - {func: /acp.AgentConnection.WriteTextFile, rule: file-content, at: arg1.Content, file: arg1.Path}
  - {func: /acp.AgentConnection.CreateTerminal, rule: exec, at: arg1.Command, as: program}
  - {func: /acp.AgentConnection.CreateTerminal, rule: exec, at: arg1.Args, as: argv, program: arg1.Command}
  - {func: /acp.AgentConnection.CreateTerminal, rule: exec, at: arg1.Env, as: env}
  - {func: /acp.AgentConnection.CreateTerminal, rule: exec, at: arg1.Cwd, as: dir}
traits:
  - {type: "/acp.{AgentConnection,Client}", is: inert}
  - {func: "/acp.AgentConnection.{CreateElicitation,CreateTerminal,RequestPermission}", is: clean}
  - {func: "/acp.{AgentConnection,Client}.*", is: pure}
