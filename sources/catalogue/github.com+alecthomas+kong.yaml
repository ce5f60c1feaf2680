name: Kong
# The command line is trusted (S2); words that the program passes itself may not be.
sinks:
  - {func: .Configuration, rule: file-read, at: arg1}
  - {func: .Kong.LoadConfig, rule: file-read, at: arg0}
sources:
  - {func: .Configuration, kind: file, at: "result0.#values", file: arg1.elem}
  - {func: .Kong.LoadConfig, kind: file, file: arg0}
flows:
  - {func: ".{New,Must,Parse}", from: arg0, to: "result0.#grammar", keep: same}
  - {func: ".{New,Must,Parse}", from: "arg1.elem.#values", to: arg0}
  - {func: .Resolvers, from: arg0, to: "result0.#values"}
  - {func: .Kong.Parse, from: "recv.#grammar", to: "result0.#grammar", keep: same}
  - {func: .Kong.Parse, from: arg0, to: ["recv.#grammar.*", result0.Args]}
  - {func: .Context.Run, from: arg0, to: "recv.#grammar.Run().param0"}
