sources:
  - {func: /zip.OpenReader, kind: file, file: arg0}
sinks:
  - {func: /zip.OpenReader, rule: file-read, at: arg0}
flows:
  - {func: "/{zip,tar}.NewWriter", from: arg0, to: "result0.#into", keep: same}
