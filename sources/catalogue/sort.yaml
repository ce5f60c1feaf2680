flows:
  - {func: ".{Strings,Ints,Float64s,Slice,SliceStable,Sort,Stable}", from: arg0.elem, to: arg0.elem, keep: same}
traits:
  - {func: ".*", is: pure}
