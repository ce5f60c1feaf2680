flows:
  - {func: ".{ValueOf,Indirect}", from: arg0, to: result0, keep: same}
  - {func: ".Value.{Elem,Addr,Field,FieldByName,FieldByNameFunc,FieldByIndex,FieldByIndexErr,Index,MapIndex,Convert,Interface}", from: recv, to: result0, keep: same}
  # A part is still the whole to the steps above, so what is taken out may have any other type.
  - {func: .Value.Interface, from: recv, to: result0}
  - {func: .TypeAssert, from: arg0, to: result0}
  - {func: .Value.Fields, from: recv, to: result0.param0.param1, keep: same}
  - {func: [".Value.Set*", ".Value.{,Try}Send"], from: args, to: recv}
  # The func that is made gets its caller's first argument as all of them.
  - {func: .MakeFunc, from: arg1, to: result0, keep: same}
  - {func: .Copy, from: arg1, to: arg0}
  - {func: ".Value.Call{,Slice}", from: arg0, to: recv.params}
  - {func: ".Value.Call{,Slice}", from: arg0.elem, to: recv.params, keep: same}
  - {func: ".Value.Call{,Slice}", from: recv.results, to: result0}
traits:
  - {func: ".Value.Method{,ByName}", is: method, at: arg0}
  - {func: .Value.Methods, is: method}
  - {type: .Value, is: handle}
  - {func: ".*", is: pure}
  - {func: [".{TypeOf,TypeFor,New,Zero}", ".Value.{Type,Kind,Len,Methods,NumField,IsNil,IsValid}"], is: clean}
