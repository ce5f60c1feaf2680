sources:
  - {func: .Open, kind: file, file: arg0}
  - {func: .Openat, kind: file, file: arg1}
sinks:
  - {func: ".{Exec,ForkExec,StartProcess}", rule: exec, at: arg0, as: program}
  - {func: ".{Exec,ForkExec,StartProcess}", rule: exec, at: arg1, as: argv, program: arg0}
  - {func: .Exec, rule: exec, at: arg2, as: env}
  - {field: .ProcAttr.Env, rule: exec, as: env}
  - {field: [.ProcAttr.Dir, .SysProcAttr.Chroot], rule: exec, as: dir}
  - {field: .SysProcAttr.CmdLine, rule: exec}
  - {func: ".{Chdir,Chroot,PivotRoot,SetCurrentDirectory}", rule: exec, as: dir}
  - {func: ".{Setenv,SetEnvironmentVariable}", rule: exec, as: env}
  - {func: ".{LoadDLL,MustLoadDLL,NewLazyDLL,LoadLibrary}", rule: exec, at: arg0, as: program}
  - {func: .CreateProcess, rule: exec, at: [arg0, arg1], as: program}
  - {func: .CreateProcessAsUser, rule: exec, at: [arg1, arg2], as: program}
  - {func: ".{Unlink,Rmdir,Mkdir,Mkfifo,Mknod,Creat,Truncate,Utime,Utimes,UtimesNano,Setxattr,Removexattr,Acct,Chflags,Undelete}", rule: file-write, at: arg0}
  - {func: ".{DeleteFile,RemoveDirectory,CreateDirectory,SetFileAttributes}", rule: file-write, at: arg0}
  - {func: ".{Unlinkat,Mkdirat,Mknodat,Futimesat}", rule: file-write, at: arg1}
  - {func: ".{Fchmodat,Fchownat}", rule: file-write, at: arg1, as: tree}
  - {func: .Renameat, rule: file-write, at: [arg1, arg3], as: tree}
  - {func: ".{Chmod,Chown,Lchown,Unmount}", rule: file-write, at: arg0, as: tree}
  - {func: ".{Rename,Link,Symlink,Mount,Exchangedata,MoveFile,CreateHardLink,CreateSymbolicLink}", rule: file-write, at: [arg0, arg1], as: tree}
  - {func: .Open, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: .Open, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
  - {func: .Openat, rule: file-write, at: arg1, when: {at: arg2, may-have: 0x643}}
  - {func: .Openat, rule: file-read, at: arg1, when: {at: arg2, lacks: 0x643}}
  # The rights to write, append or delete.
  - {func: .CreateFile, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x50010006}}
  - {func: .CreateFile, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x50010006}}
flows:
  - {func: ".{Read,Pread}", from: arg0, to: arg1}
traits:
  - {func: .Exit, is: no-return}
  - {func: .Chmod, is: runs, at: arg0, when: {at: arg1, has: 0o111}}
  - {func: .Fchmodat, is: runs, at: arg1, when: {at: arg2, has: 0o111}}
  - {func: .Renameat, is: moves, at: arg1, by: arg3}
  - {func: ".{Rename,Link,Symlink}", is: moves, at: arg0, by: arg1}
  - {func: .Symlink, is: moves, at: "arg1/'..'/arg0", by: arg1}
