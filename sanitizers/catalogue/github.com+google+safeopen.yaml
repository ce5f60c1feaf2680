name: safeopen
# The file's name is confined; the directory is still a sink.
sources:
  - {func: ".{Open,OpenFile,ReadFile}{At,Beneath}", kind: file}
sinks:
  - {func: ".{Open,ReadFile}{At,Beneath}", rule: file-read, at: arg0, as: tree}
  - {func: ".{Create,WriteFile}{At,Beneath}", rule: file-write, at: arg0, as: tree}
  # 3 is O_WRONLY|O_RDWR on every system.
  - {func: ".OpenFile{At,Beneath}", rule: file-read, at: arg0, as: tree, when: {at: arg2, lacks: 3}}
  - {func: ".OpenFile{At,Beneath}", rule: file-write, at: arg0, as: tree, when: {at: arg2, may-have: 3}}
  - {func: ".WriteFile{At,Beneath}", rule: file-content, at: arg2, file: arg1, mode: arg3}
flows:
  - {func: ".{Create,OpenFile}{At,Beneath}", from: arg1, to: "result0.#path", keep: same}
  - {func: ".OpenFile{At,Beneath}", from: arg3, to: "result0.#mode", keep: same}
