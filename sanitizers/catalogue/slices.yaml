# The rest of the package is read from source.
sanitizers:
  - {func: .Contains, proof: member, at: arg1, with: arg0}
  - {func: .BinarySearch, proof: member, at: arg1, with: arg0}
traits:
  - {func: ".{Sort,SortFunc,SortStableFunc,Reverse,overlaps,rotateLeft,rotateRight}", is: clean}
  - {func: ".*", is: pure}
