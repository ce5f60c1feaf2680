# The rest of the package is read from source.
sanitizers:
  - {func: .Contains, proof: member, at: arg1, with: arg0}
  - {func: .BinarySearch, proof: member, at: arg1, with: arg0}
flows:
  - {func: ".{Sort,SortFunc,SortStableFunc,Reverse,rotateLeft,rotateRight}", from: arg0.elem, to: arg0.elem, keep: same}
  - {func: ".Sort{,Stable}Func", from: arg0.elem, to: arg1.params, keep: same}
  - {func: .ContainsFunc, from: arg0.elem, to: arg1.param0, keep: same}
  - {func: .ContainsFunc, from: arg1.result0, to: result0, keep: same}
  - {func: .Concat, from: arg0, to: result0, keep: text}
traits:
  - {func: .overlaps, is: clean}
  - {func: ".*", is: pure}
