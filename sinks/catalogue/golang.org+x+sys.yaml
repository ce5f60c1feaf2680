name: x/sys
sinks:
  - {func: /unix.Exec, rule: exec, at: arg0, as: program}
  - {func: /unix.Exec, rule: exec, at: arg1, as: argv, program: arg0}
  - {func: /unix.Exec, rule: exec, at: arg2, as: env}
  - {func: ["/{unix,windows}.Setenv", /windows.SetEnvironmentVariable], rule: exec, as: env}
  - {func: ["/unix.{Chdir,Chroot,PivotRoot,PthreadChdir}", "/windows.{Chdir,SetCurrentDirectory}"], rule: exec, as: dir}
  - {func: /windows.CreateProcess, rule: exec, at: [arg0, arg1], as: program}
  - {func: /windows.CreateProcessAsUser, rule: exec, at: [arg1, arg2], as: program}
  - {func: /windows.CreateService, rule: exec, at: arg7, as: program}
  - {func: /windows.ShellExecute, rule: exec, at: [arg2, arg3], as: program}
  - {func: "/windows.{LoadDLL,MustLoadDLL,NewLazyDLL,LoadLibrary,LoadLibraryEx,SetDllDirectory,AddDllDirectory}", rule: exec, at: arg0, as: program}

  - func:
      - "/unix.{Unlink,Rmdir,Mkdir,Mkfifo,Mknod,Creat,Truncate,Acct,Undelete}"
      - "/unix.{Utime,Utimes,UtimesNano,Lutimes,Setxattr,Lsetxattr,Removexattr,Lremovexattr,Chflags,Setattrlist}"
      - "/windows.{DeleteFile,RemoveDirectory,CreateDirectory,SetFileAttributes,Unlink,Mkdir,Rmdir,Utimes,UtimesNano}"
    rule: file-write
    at: arg0
  - {func: "/unix.{Unlinkat,Mkdirat,Mkfifoat,Mknodat,Futimesat,UtimesNanoAt,Clonefile}", rule: file-write, at: arg1}
  - {func: /unix.Fclonefileat, rule: file-write, at: arg2}
  - {func: /unix.Clonefileat, rule: file-write, at: arg3}
  - {func: ["/unix.{Chmod,Chown,Lchown,Unmount}", /windows.Chmod], rule: file-write, at: arg0, as: tree}
  - {func: "/unix.{Fchmodat,Fchownat,MountSetattr}", rule: file-write, at: arg1, as: tree}
  - func:
      - "/unix.{Rename,RenamexNp,Exchangedata,Link,Symlink,Mount}"
      - "/windows.{MoveFile,MoveFileEx,Rename,CreateHardLink,CreateSymbolicLink}"
    rule: file-write
    at: [arg0, arg1]
    as: tree
  - {func: /unix.Symlinkat, rule: file-write, at: [arg0, arg2], as: tree}
  - {func: "/unix.{Renameat,Renameat2,RenameatxNp,Linkat,MoveMount}", rule: file-write, at: [arg1, arg3], as: tree}

  # The flags that write, create, truncate or append, as for os.OpenFile.
  - {func: "/{unix,windows}.Open", rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: "/{unix,windows}.Open", rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
  - {func: /unix.Openat, rule: file-write, at: arg1, when: {at: arg2, may-have: 0x643}}
  - {func: /unix.Openat, rule: file-read, at: arg1, when: {at: arg2, lacks: 0x643}}
  - {func: /unix.Openat2, rule: file-write, at: arg1, when: {at: arg2.Flags, may-have: 0x643}}
  - {func: /unix.Openat2, rule: file-read, at: arg1, when: {at: arg2.Flags, lacks: 0x643}}
  # The rights to write, append or delete.
  - {func: /windows.CreateFile, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x50010006}}
  - {func: /windows.CreateFile, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x50010006}}
  - {func: /unix.Clonefile, rule: file-read, at: arg0}
  - {func: "/unix.{Clonefileat,NameToHandleAt}", rule: file-read, at: arg1}
  - {func: /unix.OpenTree, rule: file-read, at: arg1, as: tree}
sources:
  - {func: "/unix.{Read,Pread}", kind: file, at: arg1}
traits:
  - {func: "/{unix,windows}.Exit", is: no-return}
  - {func: /unix.Chmod, is: runs, at: arg0, when: {at: arg1, has: 0o111}}
  - {func: /unix.Fchmodat, is: runs, at: arg1, when: {at: arg2, has: 0o111}}
  - {func: "/unix.{Rename,RenamexNp,Link,Symlink}", is: moves, at: arg0, by: arg1}
  - {func: "/unix.{Renameat,Renameat2,RenameatxNp,Linkat}", is: moves, at: arg1, by: arg3}
  - {func: /unix.Symlinkat, is: moves, at: arg0, by: arg2}
