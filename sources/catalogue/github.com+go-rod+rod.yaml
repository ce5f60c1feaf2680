name: Rod
sources:
  - {func: [".Page.{,Must}{HTML,Info,Eval,Cookies}", ".Element.{,Must}{Text,HTML,Attribute,Property,Eval}"], kind: web}
sinks:
  - {func: [".Page.{,Must}Navigate", ".Browser.{MustPage,ControlURL}"], rule: http-url, at: arg0}
  - {field: /lib/proto.TargetCreateTarget.URL, rule: http-url}
  - {func: [".{Page,Element}.{,Must}Eval", /lib/launcher.Launcher.Bin], rule: exec, at: arg0, as: program}
  - {func: ".Element.{,Must}SetFiles", rule: file-read, at: arg0}
