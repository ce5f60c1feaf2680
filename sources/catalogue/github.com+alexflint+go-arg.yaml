name: go-arg
# The command line is trusted (S2); words that the program passes itself may not be.
flows:
  - {func: .NewParser, from: arg1.elem, to: "result0.#into", keep: same}
  - {func: ".Parser.{,Must}Parse", from: arg0, to: ["recv.#into.*", "recv.#words"]}
  - {func: ".Parser.Subcommand{,Names}", from: "recv.#words", to: result0}
traits:
  - {func: ".{Parse,MustParse,Register}", is: clean}
