flows:
  - {func: .New, from: arg0, to: result0, keep: whole}
  - {func: .As, from: arg0, to: arg1}
traits:
  - {func: .New, is: non-nil}
  - {func: .Is, is: clean}
  - {func: .Join, is: joins, at: arg0}
