sources:
  - {func: ".{ReadFile,Open,OpenFile,DirFS}", kind: file, file: arg0}
  - {func: .OpenInRoot, kind: file, file: arg0/arg1}
  - {func: ".Root.{Open,OpenFile,ReadFile}", kind: file, file: "recv.#dir/arg0"}
  - {func: .Root.FS, kind: file, file: "recv.#dir"}
sinks:
  - {func: ".{WriteFile,Create,Mkdir,MkdirAll,Remove,Truncate,Chtimes,CreateTemp,MkdirTemp}", rule: file-write, at: arg0}
  - {func: ".{RemoveAll,Chmod,Chown,Lchown,CopyFS}", rule: file-write, at: arg0, as: tree}
  - {func: ".{Rename,Link,Symlink}", rule: file-write, at: [arg0, arg1], as: tree}
  # The flags that write, create, truncate or append, on any system.
  - {func: .OpenFile, rule: file-write, at: arg0, when: {at: arg1, may-have: 0x643}}
  - {func: .OpenFile, rule: file-read, at: arg0, when: {at: arg1, lacks: 0x643}}
  - {func: ".{ReadFile,Open}", rule: file-read, at: arg0}
  - {func: ".{ReadDir,DirFS,OpenRoot,OpenInRoot}", rule: file-read, at: arg0, as: tree}
  - {func: .WriteFile, rule: file-content, at: arg1, file: arg0, mode: arg2}
  # A name cannot leave its root, so only its shape counts: the file may be protected, or be run.
  - {func: ".Root.{WriteFile,Create,Mkdir,MkdirAll,Remove,RemoveAll,Chmod,Chown,Lchown,Chtimes,Rename,Link}", rule: file-write, at: "shape(recv.#dir/arg0)"}
  - {func: ".Root.{Rename,Link,Symlink}", rule: file-write, at: "shape(recv.#dir/arg1)"}
  - {func: .Root.OpenFile, rule: file-write, at: "shape(recv.#dir/arg0)", when: {at: arg1, may-have: 0x643}}
  - {func: .Root.WriteFile, rule: file-content, at: arg1, file: "shape(recv.#dir/arg0)", mode: arg2}
  # Where the root's directory is unknown, the name alone tells one file from another.
  - {func: .Root.WriteFile, rule: file-content, at: arg1, file: shape(arg0)}
  - {func: .StartProcess, rule: exec, at: arg0, as: program}
  - {func: .StartProcess, rule: exec, at: arg1, as: argv, program: arg0}
  - {field: .ProcAttr.Dir, rule: exec, as: dir}
  - {field: .ProcAttr.Env, rule: exec, as: env}
  - {func: .Setenv, rule: exec, as: env}
  - {func: .Chdir, rule: exec, as: dir}
flows:
  - {func: ".{Create,Open,OpenFile}", from: arg0, to: "result0.#path", keep: same}
  - {func: .OpenRoot, from: arg0, to: "result0.#dir", keep: same}
  - {func: .Root.OpenRoot, from: "recv.#dir/arg0", to: "result0.#dir", keep: same}
  # An error holds the path, but for a source's own (S2).
  - {func: [".{,Root.}{OpenRoot,Create,Stat,Lstat}", .ReadDir], from: arg0, to: result1}
  - {func: ".{Create,Mkdir}Temp", from: args, to: result1}
  - {func: .Root.Name, from: "recv.#dir", to: result0, keep: same}
  # An untrusted #path hides the content's finding (K4), but in a root is none itself. So the taint is kept apart.
  - {func: &inRoot ".Root.{Create,Open,OpenFile}", from: ["shape(recv.#dir/arg0)", shape(arg0)], to: "result0.#path", keep: same}
  - {func: *inRoot, from: "recv.#dir/arg0", to: "result0.#name", keep: same}
  - {func: .OpenInRoot, from: arg0/arg1, to: "result0.#name", keep: same}
  - {func: .Root.WriteFile, from: arg0, to: result0}
  - {func: ".{,Root.}OpenFile", from: arg2, to: "result0.#mode", keep: same}
  # A pattern cannot hold a separator. The random part tells two files of one pattern apart.
  - {func: ".{Create,Mkdir}Temp", from: "'1'", to: new.random}
  - {func: .CreateTemp, from: [arg0, new.random, arg1], to: "result0.#path", keep: text, sep: "'/'", clears: [file]}
  - {func: .MkdirTemp, from: [arg0, new.random, arg1], to: result0, keep: text, sep: "'/'", clears: [file]}
  - {func: .File.Name, from: ["recv.#path", "recv.#name"], to: result0, keep: same}
  - {func: .ExpandEnv, from: arg0, to: result0, keep: text}
  - {func: .Pipe, from: new, to: [result0.source, "result1.#into"], keep: same}
  - {func: .DirFS, from: "'1'", to: "result0.#disk", keep: same}
  - {func: .DirFS, from: arg0, to: "result0.#dir", keep: same}
  - {func: .Root.FS, from: "recv.#dir", to: "result0.#dir", keep: same}
  - {func: [.DirFS, .Root.FS], from: "'1'", to: "result0.#hasDir", keep: same}
  # A FileInfo is clean but for its name, which is the last element of what was asked for. One from a listing has none (S2).
  - {func: ".{,Root.}{Stat,Lstat}", from: arg0, to: "result0.#name", clears: [file]}
  - {func: .File.Stat, from: ["recv.#path", "recv.#name"], to: "result0.#name", clears: [file]}
stores:
  - {put: .CopyFS, space: files, key: "arg0/'**'", at: arg1}
  - {put: .WriteFile, space: files, key: arg0, at: arg1}
  - {put: .Root.WriteFile, space: files, key: "recv.#dir/arg0", at: arg1}
traits:
  - {func: ".Expand{,Env}", is: unescapes, marks: "$"}
  - {func: .Executable, is: self}
  - {func: .Exit, is: no-return}
  - {func: .UserHomeDir, is: home}
  - {func: .UserConfigDir, is: config}
  - {func: .TempDir, is: temp}
  - {func: ".{Getenv,LookupEnv}", is: getenv, at: arg0}
  - {func: ".{,Root.}Chmod", is: runs, at: arg0, when: {at: arg1, has: 0o111}}
  - {func: .Root.Chmod, is: runs, at: "recv.#dir/arg0", when: {at: arg1, has: 0o111}}
  - {func: ".{,Root.}{Rename,Link,Symlink}", is: moves, at: arg0, by: arg1}
  - {func: ".Root.{Rename,Link}", is: moves, at: "recv.#dir/arg0", by: "recv.#dir/arg1"}
  - {func: .Root.Symlink, is: moves, at: arg0, by: "recv.#dir/arg1"}
  # A relative target starts at the link's directory.
  - {func: .Symlink, is: moves, at: "arg1/'..'/arg0", by: arg1}
  - {func: .Root.Symlink, is: moves, at: "recv.#dir/arg1/'..'/arg0", by: "recv.#dir/arg1"}
  - {func: .File.Chmod, is: runs, at: "recv.#path", when: {at: arg0, has: 0o111}}
  - {func: [".{Getenv,LookupEnv,IsNotExist,IsExist,IsPermission}", ".{,Root.}{Stat,Lstat,ReadDir}", ".File.{Stat,ReadDir,Readdir,Readdirnames,Fd}"], is: clean}
  - {func: ".*", is: pure}
