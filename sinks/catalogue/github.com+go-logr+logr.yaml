name: logr
sinks:
  - {func: ".Logger.{Info,Error,WithValues}", rule: log}
flows:
  - {func: .NewContext, from: arg0, to: result0, keep: same}
traits:
  - {func: ".*", is: pure}
  - {type: .Logger, is: inert}
