name: safeurl
sources:
  - {func: ".WrappedClient.{Get,Head,Post,PostForm,Do}", kind: web}
sanitizers:
  - {client: .Client, rules: [http-url, http-path]}
traits:
  - {func: .WrappedClient.Do, is: uses, at: arg0, by: recv}
  - {func: .WrappedClient.Do, is: uses, at: "arg0.Header.*", by: recv}
