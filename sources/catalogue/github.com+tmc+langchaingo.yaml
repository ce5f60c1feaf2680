name: LangChainGo
sources:
  - func:
      - "/llms.Model.{GenerateContent,Call}"
      - "/llms/**/*.{GenerateContent,Call}"
      - /llms.GenerateFromSinglePrompt
      - "/chains.{Call,Run,Predict,Apply}"
      - "/chains.*.Call"
      - "/agents.*.{Plan,Call}"
      - /callbacks.AgentFinalStreamHandler.GetEgress
    kind: llm
  - {func: "/{llms,chains}.WithStreamingFunc", kind: llm, at: arg0.param1}
  - {func: /llms.WithStreamingReasoningFunc, kind: llm, at: [arg0.param1, arg0.param2]}
  - {func: /callbacks.AgentFinalStreamHandler.ReadFromEgress, kind: llm, at: arg1.param1}
  - implements:
      - /tools.Tool.Call
      - "/callbacks.Handler.Handle{LLMGenerateContentEnd,StreamingFunc,AgentAction,AgentFinish,ToolStart,ToolEnd,ChainEnd}"
    kind: llm
    at: arg1
  - {implements: /callbacks.Handler.HandleRetrieverEnd, kind: rag, at: arg2}
  - func:
      - /vectorstores.VectorStore.SimilaritySearch
      - "/vectorstores/**/*.SimilaritySearch"
      - "/{schema,vectorstores}.Retriever.GetRelevantDocuments"
      - "/documentloaders.*.{Load,LoadAndSplit}"
    kind: rag
  - {func: /tools.Tool.Call, kind: llm}
  - {func: "/tools/{scraper,duckduckgo,serpapi,wikipedia,perplexity,metaphor}.*.Call", kind: web}
sinks:
  - {func: ["/llms/{openai,anthropic}.WithBaseURL", /llms/ollama.WithServerURL], rule: http-url, at: arg0}
  - {func: ["/llms/{openai,anthropic}.WithToken", /llms/anthropic.WithAnthropicBetaHeader], rule: http-header}
  - {func: /tools/scraper.Scraper.Call, rule: http-url, at: arg1}
  - {func: ["/tools/sqldatabase.{SQLDatabase,Engine}.Query"], rule: sql, at: arg1}
flows:
  - {func: ["/{schema,memory}.*.{SaveContext,AddMessage,AddUserMessage,AddAIMessage,SetMessages}"], from: args, to: recv}
traits:
  - {field: [/schema.Document.Score, "/llms.ContentChoice.StopReason", "/llms.ToolCall.{ID,Type}"], is: metadata}
