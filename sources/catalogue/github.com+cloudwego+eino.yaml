name: Eino
sources:
  - func:
      - "/components/model.{BaseModel,BaseChatModel}.{Generate,Stream}"
      - "/flow/agent/react.Agent.{Generate,Stream}"
      - "/flow/agent/multiagent/host.MultiAgent.{Generate,Stream}"
      - "/compose.ToolsNode.{Invoke,Stream}"
      - "/adk.{TypedRunner,Runner}.{Run,Query,Resume,ResumeWithParams}"
      - "/adk.Typed{,Resumable,ChatModel}Agent.{Run,Resume}"
      # A compiled graph does not say whether it holds a model. Nearly all do.
      - "/compose.Runnable.{Invoke,Stream,Collect,Transform}"
    kind: llm
  - {func: "/compose.{Invokable,Streamable,Collectable,Transformable}Lambda{,WithOption}", kind: llm, at: arg0.param1}
  - {func: /compose.AnyLambda, kind: llm, at: [arg0.param1, arg1.param1, arg2.param1, arg3.param1]}
  - {func: ["/compose.New{,Stream}{Graph,Chain}{,Multi}Branch", "/compose.With{,Stream}State{Pre,Post}Handler"], kind: llm, at: arg0.param1}
  - {func: [/compose.WithCustomExtractor, /compose.RegisterValuesMergeFunc], kind: llm, at: arg0.param0}
  # Callbacks see what passes between the nodes.
  - {func: "/callbacks.HandlerBuilder.On{Start,End,StartWithStreamInput,EndWithStreamOutput}Fn", kind: llm, at: arg0.param2}
  - {implements: "/internal/callbacks.Handler.On{Start,End,StartWithStreamInput,EndWithStreamOutput}", kind: llm, at: arg2}
  - field:
      - "/utils/callbacks.{,Agentic}{Model,Agent}CallbackHandler.On{Start,End*}"
      - "/utils/callbacks.{Tool,ToolsNode,AgenticToolsNode}CallbackHandler*.On{Start,End*}"
    kind: llm
    at: value.param2
  - {field: "/utils/callbacks.{Retriever,Loader,Transformer}CallbackHandler.OnEnd", kind: rag, at: value.param2}
  # An agent's hooks see its earlier turns.
  - field:
      - "/flow/agent/react.AgentConfig.{MessageModifier,MessageRewriter,StreamToolCallChecker}"
      - /flow/agent/multiagent/host.MultiAgentConfig.StreamToolCallChecker
      - "/adk.AgentMiddleware.{Before,After}ChatModel"
    kind: llm
    at: value.param1
  - {func: "/adk.WithHistory{Modifier,Rewriter}", kind: llm, at: arg0.param1}
  - {field: [/adk.TypedChatModelAgentConfig.GenModelInput, /adk.TurnLoopConfig.OnAgentEvents], kind: llm, at: value.param2}
  # An agent with an output key leaves its answer in the session.
  - {field: /adk.TypedChatModelAgentConfig.OutputKey, kind: llm, at: "@einoSession.elem"}
  - {func: "/flow/agent/react.MessageFuture.GetMessage{s,Streams}", kind: llm}
  - {func: "/components/tool/utils.Infer*Tool", kind: llm, at: arg2.param1}
  - {func: "/components/tool/utils.New*Tool", kind: llm, at: arg1.param1}
  - {field: "/compose.ToolsNodeConfig.{UnknownToolsHandler,ToolArgumentsHandler}", kind: llm, at: [value.param1, value.param2]}
  - {func: /components/tool/utils.WithUnmarshalArguments, kind: llm, at: arg0.param1}
  - {type: [/compose.ToolInput, /schema.ToolArgument], kind: llm}
  - implements:
      - "/components/tool.{,Enhanced}InvokableTool.InvokableRun"
      - "/components/tool.{,Enhanced}StreamableTool.StreamableRun"
      - /flow/agent/multiagent/host.MultiAgentCallback.OnHandOff
      - "/adk.TypedChatModelAgentMiddleware.{AfterAgent,BeforeModelRewriteState,AfterModelRewriteState}"
      # An agent may come after another.
      - /adk.TypedAgent.Run
      - /adk/filesystem.Shell.Execute
      - "/adk/filesystem.Backend.{Write,Edit,Read}"
    kind: llm
    at: arg1
  - {implements: "/adk.TypedChatModelAgentMiddleware.Wrap*ToolCall", kind: llm, at: result0.param1}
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
  # A pipe is shared memory, so a reader that is made from it also gets what is sent later.
  - {func: /schema.Pipe, from: new, to: [result0.source, "result1.#into", "@einoPipes.elem"], keep: same}
  - {func: /schema.StreamWriter.Send, from: arg0, to: "recv.#into.*.chunks"}
  - {func: /schema.StreamReader.Recv, from: recv, to: result0}
  # The states of different graphs are not told apart.
  - {func: /compose.WithGenLocalState, from: arg0.result0, to: "@einoState.elem", keep: same}
  - {func: "/compose.With{,Stream}State{Pre,Post}Handler", from: "@einoState.elem", to: arg0.param2, keep: same}
  - {func: /compose.ProcessState, from: "@einoState.elem", to: arg1.param1, keep: same}
  - {func: /compose.ProcessState, from: arg1.result0, to: result0, keep: same}
  # Nor are sessions, runs and interrupts.
  - {func: /adk.AddSessionValue, from: arg2, to: "@einoSession.[arg1]", keep: same}
  - {func: /adk.AddSessionValues, from: arg1, to: "@einoSessionMaps.elem", keep: same}
  - {func: /adk.WithSessionValues, from: arg0, to: "@einoSessionMaps.elem", keep: same}
  - {func: /adk.GetSessionValue, from: ["@einoSession.[arg1]", "@einoSessionMaps.elem.[arg1]"], to: result0, keep: same}
  - {func: /adk.GetSessionValues, from: ["@einoSession", "@einoSessionMaps.elem.*"], to: "result0.*", keep: same}
  - {func: /adk.SetRunLocalValue, from: arg2, to: "@einoRun.[arg1]", keep: same}
  - {func: /adk.GetRunLocalValue, from: "@einoRun.[arg1]", to: result0, keep: same}
  - {func: &interrupts "/{compose,components/tool}.{Stateful,Composite}Interrupt", from: arg2, to: "@einoInterrupt.elem"}
  - {func: *interrupts, from: args, to: result0}
  - {func: "/{compose,components/tool}.GetInterruptState", from: "@einoInterrupt.elem", to: result2}
traits:
  - {field: "/adk.TypedAgentEvent.{AgentName,RunPath}", is: metadata}
  - {field: "/adk.TypedMessageVariant.{Role,AgenticRole}", is: metadata}
  - {func: /compose.ProcessState, is: sync}
  - {field: "/components/model.{,Agentic}Callback{Input,Output}.{Config,TokenUsage}", is: metadata}
  - {func: /schema.Document.Score, is: clean}
  - {field: ["/schema.Message.{Role,ResponseMeta,ToolCallID}", "/schema.ToolCall.{ID,Index,Type}", /compose.ToolInput.CallID], is: metadata}
