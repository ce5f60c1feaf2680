name: sethvargo/go-envconfig
# The environment is trusted (S2); a lookuper that stands in for it may not be.
flows:
  - {func: .MustProcess, from: arg1, to: result0, keep: same}
  - {func: .ProcessWith, from: arg1.Lookuper, to: "arg1.Target.*"}
traits:
  - {func: .Process, is: clean}
