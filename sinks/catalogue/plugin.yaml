sinks:
  - {func: .Open, rule: exec, at: arg0, as: program}
