flows:
  - {func: .Hash.Sum, from: arg0, to: result0}
