name: chi
sources:
  - {func: [".URLParam{,FromCtx}", .Context.URLParam], kind: request}
