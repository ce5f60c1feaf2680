flows:
  - {func: .WithValue, from: arg0, to: result0, keep: same}
  - {func: .WithValue, from: arg2, to: "result0.[arg1]", keep: same}
  - {func: .Context.Value, from: "recv.[arg0]", to: result0, keep: same}
  # Causes are not told apart.
  - {func: .CancelCauseFunc, from: arg0, to: "@cause.elem"}
  - {func: .Cause, from: "@cause.elem", to: result0}
traits:
  - {type: .Context, is: inert}
  - {func: ".Context.{Done,Err,Deadline}", is: clean}
