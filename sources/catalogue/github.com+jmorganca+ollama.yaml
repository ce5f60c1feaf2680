name: Ollama, before its move
sources:
  - {func: "/api.Client.{Chat,Generate}", kind: llm, at: arg2.param0}
flows:
  - {func: "/api.Client.{Chat,Generate}", from: arg2.result0, to: result0, keep: same}
traits:
  - {func: "/api.Client.{Chat,Generate}", is: sync}
  - {field: ["/api.{Chat,Generate}Response.{Model,CreatedAt,Done,Metrics}", /api.Message.Role], is: metadata}
