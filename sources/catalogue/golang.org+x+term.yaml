name: x/term
flows:
  # What is written to a terminal is shown, and does not come back as a line.
  - {func: .NewTerminal, from: "arg0.Read().param0", to: "result0.#typed"}
  - {func: ".Terminal.Read{Line,Password}", from: "recv.#typed", to: result0}
