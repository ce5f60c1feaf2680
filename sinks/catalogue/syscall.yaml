sinks:
  - {func: ".{Exec,ForkExec,StartProcess}", rule: exec, at: arg0, as: program}
  - {func: ".{Exec,ForkExec,StartProcess}", rule: exec, at: arg1, as: argv, program: arg0}
  - {func: .Exec, rule: exec, at: arg2, as: env}
  - {func: .Setenv, rule: exec, as: env}
  - {func: ".{Unlink,Rmdir,Mkdir,Truncate}", rule: file-write, at: arg0}
  - {func: ".{Chmod,Chown}", rule: file-write, at: arg0, as: tree}
  - {func: ".{Rename,Link,Symlink}", rule: file-write, at: [arg0, arg1], as: tree}
  - {func: .Open, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: .Open, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
traits:
  - {func: .Exit, is: no-return}
