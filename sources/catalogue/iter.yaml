flows:
  - {func: ".Pull{,2}", from: arg0.param0.param0, to: result0.result0, keep: same}
  - {func: .Pull2, from: arg0.param0.param1, to: result0.result1, keep: same}
  # A library's sequence is never called, and holds its own data.
  - {func: ".Pull{,2}", from: arg0, to: result0.result0}
  - {func: .Pull2, from: arg0, to: result0.result1}
  # The error that it yields is its own (S2).
  - {func: .Seq2, from: recv, to: arg0.params}
traits:
  - {func: ".*", is: pure}
