name: creasty/defaults
# The values come from struct tags, which are constants.
traits:
  - {func: ".{Set,MustSet,CanUpdate}", is: clean}
