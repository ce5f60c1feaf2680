name: Cortex
sources:
  - {func: /pkg/server.MCPServer.AddTool, kind: mcp, at: arg2.param1}
  - {func: /pkg/plugin.BaseProvider.RegisterTool, kind: mcp, at: arg1.param1}
  - {implements: /pkg/plugin.Provider.ExecuteTool, kind: mcp, at: arg1}
  - {type: /pkg/server.ToolCallRequest, kind: mcp}
traits:
  - {type: /pkg/server.MCPServer, is: inert}
