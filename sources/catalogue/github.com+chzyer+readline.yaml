name: readline
flows:
  # A prompt is shown, and does not come back as a line. A default may.
  - {func: .NewEx, from: "arg0.Stdin.Read().param0", to: "result0.#typed"}
  - {func: .Instance.WriteStdin, from: arg0, to: "recv.#typed"}
  - {func: ".Instance.{Readline,ReadlineWithDefault,ReadSlice,ReadPassword,Line}", from: "recv.#typed", to: result0}
  - {func: .Instance.ReadlineWithDefault, from: arg0, to: result0}
traits:
  - {func: [.Line, .Password], is: clean}
