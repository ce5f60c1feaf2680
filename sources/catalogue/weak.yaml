flows:
  - {func: .Make, from: arg0, to: result0, keep: same}
  - {func: .Pointer.Value, from: recv, to: result0, keep: same}
traits:
  - {type: .Pointer, is: handle}
