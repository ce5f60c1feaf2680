flows:
  - {func: ".Pull{,2}", from: arg0.param0.param0, to: result0.result0, keep: same}
  - {func: .Pull2, from: arg0.param0.param1, to: result0.result1, keep: same}
traits:
  - {func: ".*", is: pure}
