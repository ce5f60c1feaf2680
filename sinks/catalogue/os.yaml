sources:
  - {func: ".{ReadFile,Open,OpenFile,DirFS}", kind: file, file: arg0}
  - {func: [.OpenInRoot, ".Root.{Open,OpenFile,ReadFile,FS}"], kind: file}
sinks:
  - {func: ".{WriteFile,Create,Mkdir,MkdirAll,Remove,Truncate,Chtimes,CreateTemp,MkdirTemp}", rule: file-write, at: arg0}
  - {func: ".{RemoveAll,Chmod,Chown,Lchown,CopyFS}", rule: file-write, at: arg0, as: tree}
  - {func: ".{Rename,Link,Symlink}", rule: file-write, at: [arg0, arg1], as: tree}
  # The flags that write, create, truncate or append, on any system.
  - {func: .OpenFile, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: .OpenFile, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
  - {func: ".{ReadFile,Open}", rule: file-read, at: arg0}
  - {func: ".{ReadDir,DirFS,OpenRoot,OpenInRoot}", rule: file-read, at: arg0, as: tree}
  - {func: ".{,Root.}WriteFile", rule: file-content, at: arg1, file: arg0, mode: arg2}
  - {func: .StartProcess, rule: exec, at: arg0, as: program}
  - {func: .StartProcess, rule: exec, at: arg1, as: argv, program: arg0}
  - {field: .ProcAttr.Dir, rule: exec, as: dir}
  - {field: .ProcAttr.Env, rule: exec, as: env}
  - {func: .Setenv, rule: exec, as: env}
  - {func: .Chdir, rule: exec, as: dir}
flows:
  - {func: ".{,Root.}{Create,Open,OpenFile}", from: arg0, to: "result0.#path", keep: same}
  # An untrusted name hides the content's finding (K4), but in a root is none itself. So a twin of the file has the mode, and a harmless name.
  - {func: ".Root.{OpenFile,WriteFile}", from: arg0, to: "new.#path", keep: same, clears: [file]}
  - {func: ".Root.{OpenFile,WriteFile}", from: arg2, to: "new.#mode", keep: same}
  - {func: .Root.OpenFile, from: new, to: "result0.#into", keep: same}
  - {func: .Root.WriteFile, from: arg1, to: "new.Write().param0", keep: whole}
  - {func: ".{,Root.}OpenFile", from: arg2, to: "result0.#mode", keep: same}
  # A pattern cannot hold a separator. The random part tells two files of one pattern apart.
  - {func: ".{Create,Mkdir}Temp", from: "'1'", to: new.random}
  - {func: .CreateTemp, from: [arg0, new.random, arg1], to: "result0.#path", keep: text, sep: "'/'", clears: [file]}
  - {func: .MkdirTemp, from: [arg0, new.random, arg1], to: result0, keep: text, sep: "'/'", clears: [file]}
  - {func: .File.Name, from: "recv.#path", to: result0, keep: same}
  - {func: .ExpandEnv, from: arg0, to: result0, keep: text}
  - {func: .Pipe, from: new, to: [result0.source, "result1.#into"], keep: same}
  - {func: .DirFS, from: "'1'", to: "result0.#disk", keep: same}
stores:
  - {put: .WriteFile, space: files, key: arg0, at: arg1}
traits:
  - {func: .Exit, is: no-return}
  - {func: .UserHomeDir, is: home}
  - {func: .UserConfigDir, is: config}
  - {func: .TempDir, is: temp}
  - {func: ".{Getenv,LookupEnv}", is: getenv, at: arg0}
  - {func: ".{,Root.}Chmod", is: runs, at: arg0, when: {at: arg1, has: 0o111}}
  - {func: ".{,Root.}{Rename,Link}", is: moves, at: arg0, by: arg1}
  - {func: .File.Chmod, is: runs, at: "recv.#path", when: {at: arg0, has: 0o111}}
  - {func: [".{Getenv,LookupEnv,IsNotExist,IsExist,IsPermission}", ".{,Root.}{Stat,Lstat,ReadDir}", ".File.{Stat,ReadDir,Readdir,Readdirnames,Fd}"], is: clean}
  - {func: ".*", is: pure}
