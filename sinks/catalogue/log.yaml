sinks:
  - {func: ".{,Logger.}{Print,Fatal,Panic}{,f,ln}", rule: log}
  - {func: ["/slog.{,Logger.}{Debug,Info,Warn,Error}{,Context}", "/slog.{,Logger.}{Log,LogAttrs,With}"], rule: log}
traits:
  - {func: ".{,Logger.}{Fatal,Panic}{,f,ln}", is: no-return}
  - {func: [".{,Logger.}{Print,Fatal,Panic}{,f,ln}", "/slog.{,Logger.}{Debug,Info,Warn,Error}{,Context}", "/slog.{,Logger.}{Log,LogAttrs,With}"], is: clean}
  - {func: [".*", "/slog.*"], is: pure}
