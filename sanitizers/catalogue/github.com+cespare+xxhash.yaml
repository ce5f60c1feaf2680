name: xxhash
traits:
  - {func: ".*", is: clean}
