name: OpenAI
sources:
  - func:
      - ".{ChatCompletion,Completion,AudioTranscription}Service.{New,NewStreaming}"
      - ".ChatCompletionService.{Get,List,ListAutoPaging}"
      - .AudioTranslationService.New
      - ".BetaThread{Message,Run,RunStep}Service.{Get,List,ListAutoPaging}"
      - ".BetaThreadRunService.{New,NewStreaming,SubmitToolOutputs,SubmitToolOutputsStreaming}"
      - ".BetaThreadService.{NewAndRun,NewAndRunStreaming}"
      - .AgentSessionStream.Current
      - "/responses.ResponseService.{New,NewStreaming,Get,GetStreaming,Compact}"
      - "/responses.ResponseConnection.{Recv,RecvRaw,FinalResponse}"
      - /realtime.RealtimeConnection.Recv
    kind: llm
  - {func: ".Client.{Get,Post,Put,Patch,Delete}", kind: llm, at: arg3}
  - {func: .Client.Execute, kind: llm, at: arg4}
  - {func: "/option.{WithResponseBodyInto,WithResponseInto}", kind: llm, at: arg0}
  # A middleware's next func returns the reply.
  - {func: /option.WithMiddleware, kind: llm, at: arg0.elem.param1}
  - {field: ".*.ToolHandlers", kind: llm, at: value.elem.param1}
  - {func: [".VectorStoreService.{Search,SearchAutoPaging}", .FileService.Content], kind: rag}
sinks:
  - {func: [/option.WithBaseURL, /azure.WithEndpoint], rule: http-url, at: arg0}
  - {func: ".Client.{Get,Post,Put,Patch,Delete}", rule: http-url, at: arg1}
  - {func: .Client.Execute, rule: http-url, at: arg2}
  - {func: ["/option.With{Header,HeaderAdd,APIKey,Organization,Project}", /azure.WithAPIKey], rule: http-header}
flows:
  - {func: [.ChatCompletionAccumulator.AddChunk, /responses.ResponseAccumulator.AddEvent], from: arg0, to: recv}
traits:
  - {func: "/packages/ssestream.Stream.{Err,Close}", is: clean}
  - field:
      - ".{ChatCompletion,ChatCompletionChunk,Completion}.{ID,Created,Model,Object,Usage,SystemFingerprint,ServiceTier}"
      - ".{ChatCompletion,ChatCompletionChunk,Completion}Choice.{FinishReason,Index}"
      - ".ChatCompletion{Message,ChunkChoiceDelta}.Role"
      - ".ChatCompletion{MessageToolCall,MessageToolCallUnion,MessageFunctionToolCall,ChunkChoiceDeltaToolCall}.{ID,Index,Type}"
      - ".FinishedChatCompletionToolCall.{ID,Index}"
      - .VectorStoreSearchResponse.Score
      - "/responses.Response.{ID,CreatedAt,Model,Object,Status,Usage,ServiceTier}"
      - "/responses.Response{OutputItemUnion,FunctionToolCall}.{ID,CallID,Status,Type}"
      - "/responses.Response*Event{,Union}.{Type,SequenceNumber,ItemID,OutputIndex,ContentIndex,SummaryIndex}"
    is: metadata
