flows:
  - {func: [.ReadAll, /ioutil.ReadAll], from: "arg0.Read().param0", to: result0}
  - {func: ".Copy{,N,Buffer}", from: "arg1.Read().param0", to: "arg0.Write().param0"}
  - {func: .WriteString, from: arg1, to: "arg0.Write().param0", keep: text}
  - {func: ".Read{Full,AtLeast}", from: "arg0.Read().param0", to: arg1}
  - {func: [".{LimitReader,NopCloser,TeeReader,NewSectionReader}", /ioutil.NopCloser], from: arg0, to: result0.source, keep: same}
  - {func: [".{LimitReader,NopCloser,TeeReader}", /ioutil.NopCloser], from: "arg0.Read().param0", to: result0}
  - {func: .TeeReader, from: "arg0.Read().param0", to: "arg1.Write().param0"}
  - {func: .MultiWriter, from: arg0.elem, to: "result0.#into", keep: same}
  - {func: .Pipe, from: new, to: [result0.source, "result1.#into"], keep: same}
  # What a file system holds does not depend on the name that is asked for.
  - {func: "/fs.{ReadFile,Sub}", from: arg0, to: result0}
  - {func: ["/fs.FS.Open", "/fs.ReadFileFS.ReadFile"], from: recv, to: result0}
  - {func: /fs.WalkDir, from: arg1, to: arg2.param0}
  - {func: "/ioutil.TempFile", from: [arg0, arg1], to: "result0.#path", keep: text, sep: "'/'"}
sources:
  - {func: /ioutil.ReadFile, kind: file, file: arg0}
sinks:
  - {func: /ioutil.ReadFile, rule: file-read, at: arg0}
  - {func: /ioutil.ReadDir, rule: file-read, at: arg0, as: tree}
  - {func: "/ioutil.{WriteFile,TempFile,TempDir}", rule: file-write, at: arg0}
  - {func: /ioutil.WriteFile, rule: file-content, at: arg1, file: arg0, mode: arg2}
stores:
  - {put: /ioutil.WriteFile, space: files, key: arg0, at: arg1}
traits:
  - {func: /fs.WalkDir, is: sync}
  - {func: ["/{fs,ioutil}.ReadDir", "/fs.{Stat,Glob,File.Stat}"], is: clean}
