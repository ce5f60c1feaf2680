flows:
  # A match is the pattern up to its first star, and then anything.
  - {func: .Glob, from: [arg0, "'*'", new], to: result0, keep: replaced}
