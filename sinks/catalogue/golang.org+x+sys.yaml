name: x/sys
sinks:
  - {func: /unix.Exec, rule: exec, at: arg0, as: program}
  - {func: /unix.Exec, rule: exec, at: arg1, as: argv, program: arg0}
  - {func: /unix.Exec, rule: exec, at: arg2, as: env}
  - {func: "/{unix,windows}.Setenv", rule: exec, as: env}
  - {func: /windows.CreateProcess, rule: exec, at: [arg0, arg1], as: program}
  - {func: /windows.ShellExecute, rule: exec, at: [arg2, arg3], as: program}
  - {func: "/unix.{Unlink,Rmdir,Mkdir,Mkfifo,Creat,Truncate}", rule: file-write, at: arg0}
  - {func: "/unix.{Unlinkat,Mkdirat}", rule: file-write, at: arg1}
  - {func: "/unix.{Chmod,Chown,Lchown}", rule: file-write, at: arg0, as: tree}
  - {func: "/unix.{Rename,Link,Symlink}", rule: file-write, at: [arg0, arg1], as: tree}
  - {func: /unix.Renameat, rule: file-write, at: [arg1, arg3], as: tree}
  # 3 is O_WRONLY|O_RDWR on every system.
  - {func: /unix.Open, rule: file-write, at: arg0, when: {at: arg1, may-have: 3}}
  - {func: /unix.Open, rule: file-read, at: arg0, when: {at: arg1, lacks: 3}}
  - {func: /unix.Openat, rule: file-write, at: arg1, when: {at: arg2, may-have: 3}}
  - {func: /unix.Openat, rule: file-read, at: arg1, when: {at: arg2, lacks: 3}}
  - {func: "/windows.{DeleteFile,RemoveDirectory,CreateDirectory}", rule: file-write, at: arg0}
  - {func: "/windows.MoveFile{,Ex}", rule: file-write, at: [arg0, arg1], as: tree}
sources:
  - {func: "/unix.{Read,Pread}", kind: file, at: arg1}
traits:
  - {func: "/{unix,windows}.Exit", is: no-return}
