name: kelseyhightower/envconfig
# The environment is trusted (S2).
traits:
  - {func: ".{Process,MustProcess,CheckDisallowed,Usage,Usagef,Usaget}", is: clean}
