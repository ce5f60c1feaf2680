name: charmbracelet/log
sinks:
  - {func: ".{,Logger.}{Debug,Info,Warn,Error,Fatal,Print,Log}{,f}", rule: log}
  - {func: ".{,Logger.}With{,Prefix}", rule: log}
traits:
  - {func: ".{,Logger.}Fatal{,f}", is: no-return}
  - {func: ".*", is: pure}
  - {type: .Logger, is: inert}
