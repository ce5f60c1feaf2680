name: go-homedir
flows:
  - {func: .Expand, from: arg0, to: result0, keep: text}
traits:
  - {func: .Dir, is: home}
