name: OpenRouter
sources:
  - {func: [".{Chat,Responses,BetaResponses}.Send", ".STT.CreateTranscription{,Multipart}", .Generations.ListGenerationContent], kind: llm}
  - {func: .Files.Download, kind: rag}
sinks:
  - {func: [".With{,Templated}ServerURL", "/models/operations.With{ServerURL,TemplatedServerURL,URLOverride}"], rule: http-url}
  - {func: [".With{Security,HTTPReferer,XTitle}", /models/operations.WithSetHeaders], rule: http-header, at: arg0}
  - {func: .WithSecuritySource, rule: http-header, at: arg0.result0}
flows:
  - {func: "/types/stream.EventStream.Value", from: recv, to: result0}
traits:
  - field:
      - "/models/components.Chat{Result,StreamChunk}.{ID,Created,Model,Object,Usage,SystemFingerprint,ServiceTier}"
      - "/models/components.Chat{,Stream}Choice.{FinishReason,Index}"
      - "/models/components.Chat{,Stream}ToolCall.{ID,Type}"
    is: metadata
