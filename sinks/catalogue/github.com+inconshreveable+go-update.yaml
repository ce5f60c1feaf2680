name: go-update
sinks:
  # The update replaces a program.
  - {func: .Apply, rule: file-content, at: arg0}
  - {field: ".Options.{TargetPath,OldSavePath}", rule: file-write}
