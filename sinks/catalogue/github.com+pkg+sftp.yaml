name: SFTP
sources:
  - {func: ".Client.{Open,OpenFile}", kind: file}
sinks:
  - {func: ".Client.{Create,Mkdir,MkdirAll,Remove,Truncate,Chtimes}", rule: file-write, at: arg0}
  - {func: ".Client.{RemoveAll,RemoveDirectory,Chmod,Chown}", rule: file-write, at: arg0, as: tree}
  - {func: ".Client.{Rename,PosixRename,Link,Symlink}", rule: file-write, at: [arg0, arg1], as: tree}
  # The flags are those of os.OpenFile.
  - {func: .Client.OpenFile, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: .Client.OpenFile, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
  - {func: .Client.Open, rule: file-read, at: arg0}
  - {func: ".Client.{ReadDir,Walk,Glob}", rule: file-read, at: arg0, as: tree}
  - {func: .Client.ReadDirContext, rule: file-read, at: arg1, as: tree}
flows:
  - {func: ".Client.{Create,OpenFile}", from: arg0, to: "result0.#path", keep: same}
traits:
  - {func: ".Client.{ReadDir,ReadDirContext,Stat,Lstat,Getwd}", is: clean}
