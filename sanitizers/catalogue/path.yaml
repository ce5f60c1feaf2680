flows:
  - {func: [.Join, /filepath.Join], from: arg0, to: result0, keep: text, sep: "'/'"}
  - {func: [.Clean, "/filepath.{Clean,Abs,EvalSymlinks}"], from: arg0, to: result0, keep: text}
  - {func: "/filepath.{To,From}Slash", from: arg0, to: result0, keep: same}
  # A walk gives the root, and then anything.
  - {func: &walks "/filepath.Walk{,Dir}", from: "'**'", to: new.below}
  - {func: *walks, from: [arg0, new.below], to: arg1.param0, keep: text, sep: "'/'"}
sanitizers:
  - {func: [.Join, "/filepath.{Join,Abs,EvalSymlinks}"], proof: cleaned}
  - {func: [.Clean, /filepath.Clean], proof: tidied, with: arg0}
  - {func: [.IsAbs, /filepath.IsAbs], proof: absolute, at: arg0}
  - {func: [.Base, /filepath.Base], proof: base, at: arg0}
  - {func: [.Dir, /filepath.Dir], proof: parent, at: arg0}
  - {func: /filepath.IsLocal, proof: local, at: arg0}
  - {func: /filepath.Localize, proof: confined, at: arg0}
  - {func: /filepath.Rel, proof: relative, at: arg1, with: arg0}
sinks:
  - {func: "/filepath.{Walk,WalkDir,Glob}", rule: file-read, at: arg0, as: tree}
traits:
  - {func: /filepath.Abs, is: roots}
  - {func: /filepath.Localize, is: rootless}
  - {func: [".{Base,Clean,Dir,Ext,Join}", "/filepath.{Base,Clean,Dir,Ext,Join}"], is: stable}
  - {func: [".*", "/filepath.*"], is: pure}
