sources:
  - {func: /zip.OpenReader, kind: file, file: arg0}
sinks:
  - {func: /zip.OpenReader, rule: file-read, at: arg0}
flows:
  - {func: "/{zip,tar}.NewWriter", from: arg0, to: "result0.#into", keep: same}
  - {func: "/zip.Writer.Create{,Header,Raw}", from: "recv.#into", to: "result0.#into", keep: same}
  - {func: ["/zip.Writer.{Create,CreateHeader,CreateRaw,Copy,AddFS,SetComment}", "/tar.Writer.{WriteHeader,AddFS}"], from: arg0, to: "recv.#into.Write().param0"}
  - {func: /tar.NewReader, from: arg0, to: result0.source, keep: same}
  - {func: /tar.NewReader, from: "arg0.Read().param0", to: result0}
