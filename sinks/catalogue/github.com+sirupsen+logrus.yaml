name: Logrus
sinks:
  - {func: ".{,Logger.,Entry.,FieldLogger.}{Trace,Debug,Info,Print,Warn,Warning,Error,Fatal,Panic,Log}{,f,ln}", rule: log}
  - {func: ".{,Logger.,Entry.,FieldLogger.}With{Field,Fields,Error}", rule: log}
traits:
  - {func: ".{,Logger.,Entry.,FieldLogger.}{Fatal,Panic}{,f,ln}", is: no-return}
  - {func: ".*", is: pure}
  - {type: ".{Logger,Entry,FieldLogger}", is: inert}
