name: Afero
sources:
  - {func: [".{Fs,OsFs,BasePathFs}.{Open,OpenFile}", ".{Afero,IOFS}.ReadFile", .IOFS.Open], kind: file, file: arg0}
  - {func: .NewIOFS, kind: file}
  - {func: .ReadFile, kind: file, file: arg1}
sinks:
  - {func: [".{Fs,OsFs,BasePathFs}.Open", ".Afero.{ReadFile,FileContainsBytes,FileContainsAnyBytes}", ".IOFS.{Open,ReadFile}"], rule: file-read, at: arg0}
  - {func: [".Afero.{ReadDir,Walk,WalkDir}", ".IOFS.{ReadDir,Glob}"], rule: file-read, at: arg0, as: tree}
  - {func: ".{ReadFile,FileContainsBytes,FileContainsAnyBytes}", rule: file-read, at: arg1}
  - {func: ".{ReadDir,Walk,WalkDir,Glob,NewBasePathFs}", rule: file-read, at: arg1, as: tree}
  # 3 is O_WRONLY|O_RDWR on every system.
  - {func: ".{Fs,OsFs,BasePathFs}.OpenFile", rule: file-read, at: arg0, when: {at: arg1, lacks: 3}}
  - {func: ".{Fs,OsFs,BasePathFs}.OpenFile", rule: file-write, at: arg0, when: {at: arg1, may-have: 3}}
  - {func: [".{Fs,OsFs,BasePathFs}.{Create,Mkdir,MkdirAll,Remove,Chtimes}", ".Afero.{WriteFile,WriteReader,SafeWriteReader,TempFile,TempDir}"], rule: file-write, at: arg0}
  - {func: ".{Fs,OsFs,BasePathFs}.{RemoveAll,Chmod,Chown}", rule: file-write, at: arg0, as: tree}
  - {func: [".{Fs,OsFs,BasePathFs}.Rename", ".{Linker,OsFs,BasePathFs}.SymlinkIfPossible", .OsFs.Link], rule: file-write, at: [arg0, arg1], as: tree}
  - {func: ".{WriteFile,WriteReader,SafeWriteReader,TempFile,TempDir}", rule: file-write, at: arg1}
  - {func: .WriteFile, rule: file-content, at: arg2, file: arg1, mode: arg3}
  - {func: ".{,Safe}WriteReader", rule: file-content, at: arg2, file: arg1}
  - {func: .Afero.WriteFile, rule: file-content, at: arg1, file: arg0, mode: arg2}
  - {func: ".Afero.{,Safe}WriteReader", rule: file-content, at: arg1, file: arg0}
flows:
  - {func: ".{Fs,OsFs,BasePathFs}.{Create,OpenFile}", from: arg0, to: "result0.#path", keep: same}
  - {func: ".{Fs,OsFs,BasePathFs}.OpenFile", from: arg2, to: "result0.#mode", keep: same}
  - {func: .File.Name, from: "recv.#path", to: result0, keep: same}
  - {func: .NewIOFS, from: arg0, to: result0.Fs, keep: same}
  - {func: .NewIOFS, from: "'1'", to: "result0.#disk", keep: same}
stores:
  - {put: .WriteFile, space: files, key: arg1, at: arg2}
  - {put: .Afero.WriteFile, space: files, key: arg0, at: arg1}
traits:
  - {func: [".{,Afero.,IOFS.}ReadDir", ".File.{Stat,Readdir,Readdirnames}"], is: clean}
  - {func: ".{,Afero.}Walk{,Dir}", is: sync}
