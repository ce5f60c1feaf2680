# The rest of the package is read from source.
flows:
  - {func: .Clone, from: "arg0.*", to: "result0.*", keep: same}
