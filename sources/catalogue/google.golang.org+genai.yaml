name: Google Gen AI
sources:
  - func:
      - ".Models.GenerateContent{,Stream}"
      - ".Chat.{Send,SendMessage,SendStream,SendMessageStream,History}"
      - .Session.Receive
      - "/interactions.Interactions.{Create,Get}"
    kind: llm
sinks:
  - {field: .HTTPOptions.BaseURL, rule: http-url}
  - {func: .SetDefaultBaseURLs, rule: http-url}
  - {field: [.HTTPOptions.Headers, .ClientConfig.APIKey], rule: http-header}
  - {func: .Files.UploadFromPath, rule: file-read, at: arg1}
traits:
  - field:
      - ".GenerateContentResponse.{SDKHTTPResponse,CreateTime,ModelVersion,ResponseID,UsageMetadata}"
      - ".Candidate.{FinishReason,Index,TokenCount,AvgLogprobs}"
      - .Content.Role
      - .FunctionCall.ID
    is: metadata
