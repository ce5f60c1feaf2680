name: goja
sinks:
  - {func: ".Runtime.Run{String,Program}", rule: exec, at: arg0, as: program}
  - {func: .Runtime.RunScript, rule: exec, at: arg1, as: program}
flows:
  - {func: [.Runtime.Set, .Object.Set], from: arg1, to: recv}
