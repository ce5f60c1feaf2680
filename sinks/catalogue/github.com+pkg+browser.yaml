name: pkg/browser
sinks:
  - {func: .OpenURL, rule: http-url, at: arg0}
  - {func: .OpenFile, rule: file-read, at: arg0}
