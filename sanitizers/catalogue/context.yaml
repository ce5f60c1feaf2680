traits:
  - {func: ".Context.{Done,Err}", is: ends, at: recv}
  - {func: .Cause, is: ends, at: arg0}
