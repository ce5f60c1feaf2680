name: go-openai
sources:
  - func:
      - ".Client.Create{ChatCompletion,Completion,Response}{,Stream}"
      - ".Client.{Retrieve,Get,Cancel,Compact}Response"
      - ".Client.{ListResponseInputItems,Edits,CreateTranscription,CreateTranslation}"
      - ".Client.{ListMessage,RetrieveMessage,CreateRun,RetrieveRun,ListRuns,CreateThreadAndRun,SubmitToolOutputs,RetrieveRunStep,ListRunSteps}"
      - ".Client.{ModifyMessage,ModifyRun,CancelRun}"
    kind: llm
  - {field: .ImageResponseDataInner.RevisedPrompt, kind: llm}
  - {func: .Client.GetFileContent, kind: rag}
sinks:
  - {field: .ClientConfig.BaseURL, rule: http-url}
  - {func: ".Default{Azure,Anthropic}Config", rule: http-url, at: arg1}
  - {func: [".Default{,Azure,Anthropic}Config", .NewClient], rule: http-header, at: arg0}
  - {field: .ClientConfig.OrgID, rule: http-header}
  - {field: .AudioRequest.FilePath, rule: file-read}
  - {field: .FileRequest.FilePath, rule: file-read}
flows:
  - {func: ".streamReader.{Recv,RecvRaw}", from: recv, to: result0}
traits:
  - {func: ".httpHeader.{Header,GetRateLimitHeaders}", is: clean}
  - field:
      - ".{ChatCompletion,ChatCompletionStream,Completion}Response.{ID,Created,Model,Object,Usage,SystemFingerprint,ServiceTier}"
      - ".{ChatCompletion,ChatCompletionStream,Completion}Choice.{FinishReason,Index}"
      - ".ChatCompletion{Message,StreamChoiceDelta}.Role"
      - ".ToolCall.{ID,Index,Type}"
      - ".{CreateResponse,Edits,Embedding}Response.{ID,Created,Model,Object,Status,Usage,ServiceTier}"
      - ".{Run,RunStep,Message}.{ID,AssistantID,ThreadID,RunID,CreatedAt,Model,Object,Role,Status,Usage}"
      - ".File.{ID,Bytes,CreatedAt,Status}"
    is: metadata
