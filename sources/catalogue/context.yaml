flows:
  - {func: .WithValue, from: arg0, to: result0, keep: same}
  - {func: .WithValue, from: arg2, to: "result0.[arg1]", keep: same}
  - {func: .Context.Value, from: "recv.[arg0]", to: result0, keep: same}
traits:
  - {type: .Context, is: inert}
  - {func: ".Context.{Done,Err,Deadline}", is: clean}
