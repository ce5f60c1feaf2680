# The rest of the package is read from source.
flows:
  - {func: .Clone, from: arg0.elem, to: result0.elem, keep: same}
  - {func: .Clone, from: arg0.key, to: result0.key, keep: same}
