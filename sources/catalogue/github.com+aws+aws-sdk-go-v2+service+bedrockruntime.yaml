name: Amazon Bedrock
sources:
  - {func: ".Client.{Converse,ConverseStream,InvokeModel,InvokeModelWithResponseStream,InvokeModelWithBidirectionalStream}", kind: llm}
sinks:
  - {field: .Options.BaseEndpoint, rule: http-url}
traits:
  - {func: ".*EventStream.{Err,Close}", is: clean}
  - field:
      - ".ConverseOutput.{Usage,Metrics,StopReason,ResultMetadata}"
      - ".InvokeModelOutput.{ContentType,ResultMetadata}"
      - "/types.ToolUseBlock{,Start}.ToolUseId"
      - /types.Message.Role
    is: metadata
