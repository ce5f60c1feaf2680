traits:
  - {func: ".FS.*", is: clean}
