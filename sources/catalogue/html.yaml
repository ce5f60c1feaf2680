flows:
  - {func: /template.Template.Execute, from: [recv, arg1], to: "arg0.Write().param0"}
  - {func: /template.Template.ExecuteTemplate, from: [recv, arg2], to: "arg0.Write().param0"}
  - {func: /template.Template.Parse, from: arg0, to: recv}
  - {func: /template.Template.Parse, from: recv, to: result0, keep: same}
