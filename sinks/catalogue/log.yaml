sinks:
  - {func: ".{,Logger.}{Print,Fatal,Panic}{,f,ln}", rule: log}
  - {func: ["/slog.{,Logger.}{Debug,Info,Warn,Error}{,Context}", "/slog.{,Logger.}{Log,LogAttrs,With}", /slog.Logger.WithGroup], rule: log}
  - {func: ".{,Logger.}Output", rule: log, at: arg1}
  - {func: [".{,Logger.}SetPrefix", "/syslog.Writer.{Emerg,Alert,Crit,Err,Warning,Notice,Info,Debug,Write}"], rule: log}
  # A log's mode is left out, since one that is executable is so by mistake.
  - {func: [".Logger.{Print,Fatal,Panic}{,f,ln}", .Logger.Output, "/slog.Logger.{Debug,Info,Warn,Error}{,Context}", "/slog.Logger.{Log,LogAttrs,With}"], rule: file-content, file: "recv.#path"}
  - {func: /syslog.Dial, rule: http-url, at: arg1, as: host}
flows:
  # Any other writer is called once, here: what it does would otherwise be reported at every log call.
  - {func: &made [.New, "/slog.New{Text,JSON}Handler"], from: arg1, to: "arg0.Write().param0"}
  - {func: *made, from: arg0, to: "result0.#buffer", keep: same, when: {at: arg0, type: bytes.Buffer}}
  - {func: *made, from: arg0, to: "result0.#buffer", keep: same, when: {at: arg0, type: strings.Builder}}
  - {func: .Logger.SetOutput, from: arg0, to: "recv.#buffer", keep: same, when: {at: arg0, type: bytes.Buffer}}
  - {func: .Logger.SetOutput, from: arg0, to: "recv.#buffer", keep: same, when: {at: arg0, type: strings.Builder}}
  - {func: .SetOutput, from: arg0, to: "@logBuffer.elem", keep: same, when: {at: arg0, type: bytes.Buffer}}
  - {func: .SetOutput, from: arg0, to: "@logBuffer.elem", keep: same, when: {at: arg0, type: strings.Builder}}
  - {func: /slog.NewLogLogger, from: "arg0.#buffer", to: "result0.#buffer", keep: same}
  - {func: "/slog.Logger.With{,Group}", from: "recv.#buffer", to: "result0.#buffer", keep: same}
  - {func: [".Logger.{Print,Printf,Println,Output}", "/slog.Logger.{Debug,Info,Warn,Error}{,Context}", "/slog.Logger.{Log,LogAttrs,With}"], from: args, to: "recv.#buffer.*.text"}
  - {func: [".Print{,f,ln}", "/slog.{Debug,Info,Warn,Error}{,Context}", "/slog.{Log,LogAttrs,With}"], from: args, to: "@logBuffer.elem.*.text"}
  # So is the program's own handler, with all that is ever logged: its buffer is shared memory.
  - {func: /slog.New, from: [new, "arg0.#buffer"], to: "result0.#buffer", keep: same}
  - {func: /slog.New, from: new, to: "@logHandlers.elem", keep: same}
  - {func: /slog.New, from: new, to: "arg0.Handle().param1"}
  - {func: /slog.SetDefault, from: "arg0.#buffer", to: "@logBuffer.elem", keep: same}
  - {func: "/slog.{Default,With}", from: "@logBuffer.elem", to: "result0.#buffer", keep: same}
  - {func: "/slog.Record.Add{,Attrs}", from: args, to: recv}
  - {func: *made, from: "arg0.#path", to: "result0.#path", keep: same}
  - {func: "/slog.New{,LogLogger}", from: "arg0.#path", to: "result0.#path", keep: same}
  - {func: "/slog.Logger.With{,Group}", from: "recv.#path", to: "result0.#path", keep: same}
  - {func: .Logger.SetOutput, from: "arg0.#path", to: "recv.#path", keep: same}
  - {func: ".{,Logger.}Writer", from: "'1'", to: "result0.#log", keep: same}
traits:
  - {func: ".{,Logger.}{Fatal,Panic}{,f,ln}", is: no-return}
  - {func: [".{,Logger.}{Print,Fatal,Panic}{,f,ln}", "/slog.{,Logger.}{Debug,Info,Warn,Error}{,Context}", "/slog.{,Logger.}{Log,LogAttrs,With}"], is: clean}
  - {func: [".*", "/slog.*"], is: pure}
