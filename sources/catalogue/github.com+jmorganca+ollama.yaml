name: Ollama, before its move
sources:
  - {func: "/api.Client.{Chat,Generate}", kind: llm, at: arg2.param0}
traits:
  - {func: "/api.Client.{Chat,Generate}", is: sync}
  - {field: ["/api.{Chat,Generate}Response.{Model,CreatedAt,Done,Metrics}", /api.Message.Role], is: metadata}
