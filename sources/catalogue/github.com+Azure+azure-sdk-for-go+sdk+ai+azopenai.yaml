name: Azure OpenAI
sources:
  - {func: ".Client.{GetChatCompletions,GetChatCompletionsStream,GetCompletions,GetCompletionsStream,GetAudioTranscription,GetAudioTranslation}", kind: llm}
sinks:
  - {func: ".NewClient{,WithKeyCredential,ForOpenAI}", rule: http-url, at: arg0}
traits:
  - field:
      - ".{ChatCompletions,Completions}.{ID,Created,Model,Usage,SystemFingerprint}"
      - ".ChatChoice.{FinishReason,Index}"
    is: metadata
