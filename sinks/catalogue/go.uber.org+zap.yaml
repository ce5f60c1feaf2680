name: zap
sinks:
  - {func: ".{,Sugared}Logger.{Debug,Info,Warn,Error,DPanic,Panic,Fatal,Log}{,f,w,ln}", rule: log}
  - {func: ".{,Sugared}Logger.With{,Lazy}", rule: log}
traits:
  - {func: ".{,Sugared}Logger.{Fatal,Panic}{,f,w,ln}", is: no-return}
  - {func: ".*", is: pure}
  - {type: ".{,Sugared}Logger", is: inert}
