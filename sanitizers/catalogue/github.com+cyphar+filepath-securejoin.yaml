name: filepath-securejoin
sources:
  - {func: /pathrs-lite.OpenInRoot, kind: file}
sinks:
  - {func: /pathrs-lite.OpenInRoot, rule: file-read, at: arg0, as: tree}
  - {func: /pathrs-lite.MkdirAll, rule: file-write, at: arg0, as: tree}
sanitizers:
  - {func: ".SecureJoin{,VFS}", proof: confined, at: arg1}
