sources:
  # The file is read only when no source is given.
  - {func: "/parser.Parse{File,ExprFrom}", kind: file, file: arg1, when: {at: arg2, equals: ""}}
  - {func: /parser.ParseDir, kind: file, file: arg1}
sinks:
  - {func: "/parser.Parse{File,ExprFrom}", rule: file-read, at: arg1, when: {at: arg2, equals: ""}}
  - {func: /parser.ParseDir, rule: file-read, at: arg1, as: tree}
flows:
  - {func: "/parser.Parse{File,ExprFrom}", from: arg2, to: [result0, result1]}
  - {func: /scanner.Scanner.Init, from: arg1, to: recv}
