name: creack/pty
flows:
  - {func: ".Start{,WithSize,WithAttrs}", from: arg0.Path, to: "result0.#program", keep: same}
sources:
  - {func: ".Start{,WithSize,WithAttrs}", kind: process}
traits:
  - {func: ".Start{,WithSize,WithAttrs}", is: uses, at: arg0}
