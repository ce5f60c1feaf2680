flows:
  - {func: [.ReadAll, /ioutil.ReadAll], from: "arg0.Read().param0", to: result0}
  - {func: ".Copy{,N,Buffer}", from: "arg1.Read().param0", to: "arg0.Write().param0"}
  - {func: .WriteString, from: arg1, to: "arg0.Write().param0", keep: text}
  - {func: ".Read{Full,AtLeast}", from: "arg0.Read().param0", to: arg1}
  - {func: [".{LimitReader,NopCloser,TeeReader,NewSectionReader}", /ioutil.NopCloser], from: arg0, to: result0.source, keep: same}
  - {func: [".{LimitReader,NopCloser,TeeReader}", /ioutil.NopCloser], from: "arg0.Read().param0", to: result0}
  - {func: .TeeReader, from: "arg0.Read().param0", to: "arg1.Write().param0"}
  - {func: .MultiWriter, from: arg0.elem, to: "result0.#into", keep: same}
  - {func: .MultiReader, from: arg0.elem, to: result0.source, keep: same}
  - {func: .MultiReader, from: "arg0.elem.Read().param0", to: result0}
  - {func: .NewOffsetWriter, from: arg0, to: "result0.#into", keep: same}
  - {func: .Pipe, from: new, to: [result0.source, "result1.#into", "result0.#pipe", "result1.#pipe"], keep: same}
  - {func: ".Pipe{Reader,Writer}.CloseWithError", from: arg0, to: "recv.#pipe.*.#error"}
  - {func: [".Read{All,Full,AtLeast}", /ioutil.ReadAll], from: "arg0.#pipe.*.#error", to: result1}
  - {func: ".Copy{,N,Buffer}", from: "arg1.#pipe.*.#error", to: result1}
  - {func: .PipeReader.Read, from: "recv.#pipe.*.#error", to: result1}
  - {func: .PipeReader.Read, from: recv, to: arg0}
  # What a file system holds does not depend on the name that is asked for.
  - {func: "/fs.{ReadFile,Sub}", from: arg0, to: result0}
  - {func: ["/fs.FS.Open", "/fs.ReadFileFS.ReadFile"], from: recv, to: result0}
  - {func: /fs.Sub, from: "arg0.#disk", to: "result0.#disk", keep: same}
  - {func: /fs.Sub, from: "arg0.#hasDir", to: "result0.#hasDir", keep: same}
  - {func: /fs.Sub, from: "arg0.#dir/arg1", to: "result0.#dir", keep: same}
  - {func: "/fs.{Stat,Lstat}", from: arg1, to: "result0.#name", clears: [file]}
  - {func: /fs.FileInfo.Name, from: [recv, "recv.#name"], to: result0}
  - {func: /fs.WalkDir, from: [arg1, "'**'"], to: arg2.param0}
  - {func: /ioutil.TempFile, from: "'1'", to: new.random}
  - {func: /ioutil.TempFile, from: [arg0, new.random, arg1], to: "result0.#path", keep: text, sep: "'/'"}
sources:
  - {func: /ioutil.ReadFile, kind: file, file: arg0}
  # The whole path tells which stored file is read back (P9).
  - {func: /fs.ReadFile, kind: file, file: "arg0.#dir/arg1", when: {at: "arg0.#hasDir", has: 1}}
  - {func: [/fs.FS.Open, /fs.ReadFileFS.ReadFile], kind: file, file: "recv.#dir/arg0", when: {at: "recv.#hasDir", has: 1}}
sinks:
  - {func: /ioutil.ReadFile, rule: file-read, at: arg0}
  - {func: /ioutil.ReadDir, rule: file-read, at: arg0, as: tree}
  - {func: "/ioutil.{WriteFile,TempFile,TempDir}", rule: file-write, at: arg0}
  - {func: /ioutil.WriteFile, rule: file-content, at: arg1, file: arg0, mode: arg2}
  # Of the file systems, only os.DirFS lets a name out: it follows symbolic links, and its root may be "/".
  - {func: "/fs.{ReadFile,ReadDir,WalkDir,Glob}", rule: file-read, at: arg1, when: {at: "arg0.#disk", has: 1}}
  - {func: ["/fs.FS.Open", /fs.ReadFileFS.ReadFile, /fs.ReadDirFS.ReadDir], rule: file-read, at: arg0, when: {at: "recv.#disk", has: 1}}
stores:
  - {put: /ioutil.WriteFile, space: files, key: arg0, at: arg1}
traits:
  - {func: /fs.WalkDir, is: sync}
  - {func: ["/{fs,ioutil}.ReadDir", "/fs.{Stat,Lstat,Glob,File.Stat}"], is: clean}
