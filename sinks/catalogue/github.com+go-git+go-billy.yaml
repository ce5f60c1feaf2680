name: go-billy
sources:
  - {func: ".Basic.{Open,OpenFile}", kind: file, file: arg0}
  - {func: /util.ReadFile, kind: file, file: arg1}
sinks:
  - {func: .Basic.Open, rule: file-read, at: arg0}
  - {func: [.Dir.ReadDir, /osfs.New], rule: file-read, at: arg0, as: tree}
  - {func: /util.ReadFile, rule: file-read, at: arg1}
  # 3 is O_WRONLY|O_RDWR on every system.
  - {func: .Basic.OpenFile, rule: file-read, at: arg0, when: {at: arg1, lacks: 3}}
  - {func: .Basic.OpenFile, rule: file-write, at: arg0, when: {at: arg1, may-have: 3}}
  - {func: [".Basic.{Create,Remove}", .Dir.MkdirAll], rule: file-write, at: arg0}
  - {func: [.Basic.Rename, .Symlink.Symlink], rule: file-write, at: [arg0, arg1], as: tree}
  - {func: /util.WriteFile, rule: file-write, at: arg1}
  - {func: /util.RemoveAll, rule: file-write, at: arg1, as: tree}
  - {func: /util.WriteFile, rule: file-content, at: arg2, file: arg1, mode: arg3}
flows:
  - {func: ".Basic.{Create,OpenFile}", from: arg0, to: "result0.#path", keep: same}
  - {func: .Basic.OpenFile, from: arg2, to: "result0.#mode", keep: same}
traits:
  - {func: .Dir.ReadDir, is: clean}
