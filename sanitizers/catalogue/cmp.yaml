# The package is read from source.
traits:
  - {func: .Or, is: joins, at: arg0}
