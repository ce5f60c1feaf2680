traits:
  - {func: ".*", is: pure}
