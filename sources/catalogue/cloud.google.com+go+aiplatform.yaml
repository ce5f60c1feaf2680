name: Vertex AI prediction
sources:
  - {func: "/{apiv1,apiv1beta1}.PredictionClient.{GenerateContent,StreamGenerateContent,Predict,RawPredict}", kind: llm}
