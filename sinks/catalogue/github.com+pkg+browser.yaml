name: pkg/browser
sinks:
  - {func: .OpenURL, rule: http-url, at: arg0, as: page}
  - {func: .OpenFile, rule: file-read, at: arg0}
