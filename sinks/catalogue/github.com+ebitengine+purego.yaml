sinks:
  - {func: .Dlopen, rule: exec, at: arg0, as: program}
