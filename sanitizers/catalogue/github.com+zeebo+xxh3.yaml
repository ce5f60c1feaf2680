name: xxh3
traits:
  - {func: ".*", is: clean}
