name: Eino
sources:
  - func:
      - "/components/model.{BaseModel,BaseChatModel}.{Generate,Stream}"
      - "/flow/agent/react.Agent.{Generate,Stream}"
      - "/flow/agent/multiagent/host.MultiAgent.{Generate,Stream}"
      - "/compose.ToolsNode.{Invoke,Stream}"
      - "/adk.{TypedRunner,Runner}.{Run,Query,Resume}"
      # A compiled graph does not say whether it holds a model. Nearly all do.
      - "/compose.Runnable.{Invoke,Stream,Collect,Transform}"
    kind: llm
  - {func: "/compose.{Invokable,Streamable,Collectable,Transformable}Lambda{,WithOption}", kind: llm, at: arg0.param1}
  - {func: "/components/tool/utils.Infer*Tool", kind: llm, at: arg2.param1}
  - {func: "/components/tool/utils.New*Tool", kind: llm, at: arg1.param1}
  - {field: "/compose.ToolsNodeConfig.{UnknownToolsHandler,ToolArgumentsHandler}", kind: llm, at: [value.param1, value.param2]}
  - {type: /compose.ToolInput, kind: llm}
  - implements:
      - "/components/tool.{,Enhanced}InvokableTool.InvokableRun"
      - "/components/tool.{,Enhanced}StreamableTool.StreamableRun"
      - /adk/filesystem.Shell.Execute
      - "/adk/filesystem.Backend.{Write,Edit,Read}"
    kind: llm
    at: arg1
  - {func: [/components/retriever.Retriever.Retrieve, /components/document.Loader.Load], kind: rag}
sinks:
  - {func: /components/document.Loader.Load, rule: file-read, at: arg1.URI}
  # A graph that takes a source hands it to a loader.
  - {func: "/compose.Runnable.{Invoke,Stream}", rule: file-read, at: arg1, when: {at: arg1, type: github.com/cloudwego/eino/components/document.Source}}
  # In a program that makes a URL loader, it may be that one.
  - func: "/compose.Runnable.{Invoke,Stream}"
    rule: http-url
    at: arg1
    when: [{at: arg1, type: github.com/cloudwego/eino/components/document.Source}, {at: "@einoURLLoader.elem", has: 1}]
flows:
  # Pipes are not told apart.
  - {func: /schema.StreamWriter.Send, from: arg0, to: "@einoPipe.elem"}
  - {func: /schema.Pipe, from: "@einoPipe.elem", to: result0}
  - {func: /schema.StreamReader.Recv, from: recv, to: result0}
traits:
  - {func: /schema.Document.Score, is: clean}
  - {field: ["/schema.Message.{Role,ResponseMeta,ToolCallID}", "/schema.ToolCall.{ID,Index,Type}", /compose.ToolInput.CallID], is: metadata}
