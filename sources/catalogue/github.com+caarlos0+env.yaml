name: caarlos0/env
# The environment is trusted (S2); a map that stands in for it may not be.
flows:
  - {func: .ParseWithOptions, from: arg1.Environment, to: arg0}
  - {func: .ParseAsWithOptions, from: arg0.Environment, to: result0}
  - {func: .Must, from: arg0, to: result0, keep: same}
traits:
  - {func: ".{Parse,ParseAs,GetFieldParams,GetFieldParamsWithOptions}", is: clean}
