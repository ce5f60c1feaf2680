sources:
  - {func: "/template.Parse{Files,Glob}", kind: file, file: arg0}
  - {func: "/template.Template.Parse{Files,Glob}", kind: file, at: recv, file: arg0}
sinks:
  - {func: "/template.{,Template.}Parse{Files,Glob}", rule: file-read, at: arg0}
  - {func: "/template.{,Template.}ParseFS", rule: file-read, at: arg1, when: {at: "arg0.#disk", has: 1}}
flows:
  - {func: /template.Template.Execute, from: [recv, arg1], to: "arg0.Write().param0"}
  - {func: /template.Template.ExecuteTemplate, from: [recv, arg2], to: "arg0.Write().param0"}
  - {func: "/template.Template.Parse{,FS}", from: arg0, to: recv}
  - {func: /template.Template.AddParseTree, from: arg1, to: recv}
  - {func: /template.ParseFS, from: arg0, to: result0}
  - {func: /template.Template.Funcs, from: arg0.elem, to: recv.funcs, keep: same}
  - {func: /template.Template.Execute, from: [recv, arg1], to: recv.funcs.params}
  - {func: /template.Template.ExecuteTemplate, from: [recv, arg2], to: recv.funcs.params}
  - {func: "/template.Template.Execute{,Template}", from: recv.funcs.results, to: "arg0.Write().param0"}
  - {func: "/template.Template.{Parse,ParseFiles,ParseGlob,ParseFS,AddParseTree,Funcs}", from: recv, to: result0, keep: same}
traits:
  - {func: .UnescapeString, is: unescapes, marks: "&"}
