flows:
  - {func: .Make, from: arg0, to: result0.value, keep: same}
  - {func: .Handle.Value, from: recv.value, to: result0, keep: same}
