name: Helm's chart loader
sources:
  - {func: ".{Load,Loader,LoadDir,LoadFile}", kind: file, file: arg0}
  - {func: ".{Dir,File}Loader.Load", kind: file, file: recv}
sinks:
  - {func: ".{Load,Loader,LoadDir}", rule: file-read, at: arg0, as: tree}
  - {func: .LoadFile, rule: file-read, at: arg0}
  - {func: ".{Dir,File}Loader.Load", rule: file-read, at: recv, as: tree}
