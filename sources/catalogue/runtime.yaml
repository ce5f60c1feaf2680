traits:
  - {func: .Goexit, is: no-return}
  - {func: [".*", "/debug.*"], is: pure}
