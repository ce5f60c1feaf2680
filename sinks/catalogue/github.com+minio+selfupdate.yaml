name: minio/selfupdate
sinks:
  # The update replaces a program.
  - {func: ".{Apply,PrepareAndCheckBinary}", rule: file-content, at: arg0}
  - {field: ".Options.{TargetPath,OldSavePath}", rule: file-write}
  - {func: .Verifier.LoadFromURL, rule: http-url, at: arg0}
  - {func: .Verifier.LoadFromFile, rule: file-read, at: arg0}
