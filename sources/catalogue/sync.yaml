flows:
  - {func: .Map.Store, from: arg1, to: "recv.[arg0]", keep: same}
  - {func: ".Map.{LoadOrStore,Swap}", from: arg1, to: recv.elem, keep: same}
  - {func: ".Map.{Store,LoadOrStore,Swap}", from: arg0, to: recv.key, keep: same}
  - {func: .Map.CompareAndSwap, from: arg2, to: recv.elem, keep: same}
  - {func: ".Map.{Load,LoadOrStore,LoadAndDelete,Swap}", from: "recv.[arg0]", to: result0, keep: same}
  - {func: .Map.Range, from: recv.key, to: arg0.param0, keep: same}
  - {func: .Map.Range, from: recv.elem, to: arg0.param1, keep: same}
  - {func: .Map.Clear, from: "''", to: recv, keep: same}
  - {func: .Pool.Put, from: arg0, to: recv.elem, keep: same}
  - {func: .Pool.Get, from: [recv.elem, recv.New.result0], to: result0, keep: same}
  - {func: .OnceFunc, from: arg0, to: result0, keep: same}
  # Each call gives what the first one got, whenever that was.
  - {func: ".OnceValue{,s}", from: arg0.result0, to: result0.result0, keep: same}
  - {func: .OnceValues, from: arg0.result1, to: result0.result1, keep: same}
  - {func: "/atomic.*.{Load,Swap,Add,And,Or}", from: recv.held, to: result0, keep: same}
  - {func: "/atomic.*.{Store,Swap}", from: arg0, to: recv.held, keep: same}
  - {func: "/atomic.*.Add", from: arg0, to: [recv.held, result0]}
  - {func: "/atomic.*.{And,Or}", from: arg0, to: recv.held}
  - {func: "/atomic.*.CompareAndSwap", from: [recv.held, arg1], to: recv.held, keep: same}
traits:
  - {func: [.Once.Do, .Map.Range, .Pool.Get], is: sync}
  - {func: [".{Mutex,RWMutex,Cond,Locker}.*", ".WaitGroup.*"], is: clean}
