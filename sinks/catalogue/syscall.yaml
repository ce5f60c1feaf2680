sources:
  - {func: .Open, kind: file, file: arg0}
sinks:
  - {func: ".{Exec,ForkExec,StartProcess}", rule: exec, at: arg0, as: program}
  - {func: ".{Exec,ForkExec,StartProcess}", rule: exec, at: arg1, as: argv, program: arg0}
  - {func: .Exec, rule: exec, at: arg2, as: env}
  - {field: .ProcAttr.Env, rule: exec, as: env}
  - {field: [.ProcAttr.Dir, .SysProcAttr.Chroot], rule: exec, as: dir}
  - {field: .SysProcAttr.CmdLine, rule: exec}
  - {func: ".{Chdir,Chroot}", rule: exec, as: dir}
  - {func: .Setenv, rule: exec, as: env}
  - {func: ".{Unlink,Rmdir,Mkdir,Mkfifo,Creat,Truncate}", rule: file-write, at: arg0}
  - {func: ".{Chmod,Chown,Lchown}", rule: file-write, at: arg0, as: tree}
  - {func: ".{Rename,Link,Symlink}", rule: file-write, at: [arg0, arg1], as: tree}
  - {func: .Open, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: .Open, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
flows:
  - {func: ".{Read,Pread}", from: arg0, to: arg1}
traits:
  - {func: .Exit, is: no-return}
  - {func: .Chmod, is: runs, at: arg0, when: {at: arg1, has: 0o111}}
  - {func: ".{Rename,Link,Symlink}", is: moves, at: arg0, by: arg1}
  - {func: .Symlink, is: moves, at: "arg1/'..'/arg0", by: arg1}
