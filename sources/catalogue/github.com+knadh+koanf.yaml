name: koanf
sources:
  - {func: /providers/file.Provider, kind: file, file: arg0}
sinks:
  - {func: /providers/file.Provider, rule: file-read, at: arg0}
flows:
  - {func: ".Koanf.{Load,Merge,MergeAt}", from: arg0, to: recv}
  - {func: .Koanf.Set, from: arg1, to: recv}
