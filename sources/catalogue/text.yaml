flows:
  - {func: /template.Template.Execute, from: [recv, arg1], to: "arg0.Write().param0"}
  - {func: /template.Template.ExecuteTemplate, from: [recv, arg2], to: "arg0.Write().param0"}
  - {func: /template.Template.Parse, from: arg0, to: recv}
  - {func: /template.Template.Funcs, from: arg0.elem, to: recv.funcs, keep: same}
  - {func: /template.Template.Execute, from: [recv, arg1], to: recv.funcs.params}
  - {func: /template.Template.ExecuteTemplate, from: [recv, arg2], to: recv.funcs.params}
  - {func: "/template.Template.Execute{,Template}", from: recv.funcs.results, to: "arg0.Write().param0"}
  - {func: "/template.Template.{Parse,Funcs}", from: recv, to: result0, keep: same}
  - {func: /tabwriter.NewWriter, from: arg0, to: "result0.#into", keep: same}
