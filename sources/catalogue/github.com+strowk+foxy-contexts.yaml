name: Foxy Contexts
sources:
  - {func: "/pkg/fxctx.New{Tool,Prompt,Resource,ResourceProvider}", kind: mcp, at: arg1.param1}
  - {func: /pkg/fxctx.Prompt.WithCompleter, kind: mcp, at: arg0.param2}
  - {implements: /pkg/fxctx.Tool.Callback, kind: mcp, at: arg1}
