name: Rod
sources:
  - {func: [".Page.{,Must}{HTML,Info,Eval,Cookies}", ".Element.{,Must}{Text,HTML,Attribute,Property,Eval}"], kind: web}
sinks:
  - {func: [".Page.{,Must}Navigate", ".Browser.{MustPage,ControlURL}"], rule: http-url, at: arg0}
  - {field: /lib/proto.TargetCreateTarget.URL, rule: http-url}
  - {func: [".{Page,Element}.{,Must}Eval", /lib/launcher.Launcher.Bin], rule: exec, at: arg0, as: program}
  - {func: ".Element.{,Must}SetFiles", rule: file-read, at: arg0}
  - {func: "/lib/launcher.Launcher.{Set,Append}", rule: exec, as: argv, program: "'chrome'"}
  - {func: /lib/launcher.Launcher.Env, rule: exec, as: env}
  - {func: /lib/launcher.Launcher.WorkingDir, rule: exec, as: dir}
  - {func: /lib/launcher.Launcher.XVFB, rule: exec}
  - {func: /lib/launcher.Launcher.UserDataDir, rule: file-write, as: tree}
  - {func: ["/lib/launcher.Launcher.{Proxy,StartURL}", "/lib/launcher.{NewAppMode,NewManaged,MustNewManaged}"], rule: http-url}
traits:
  # The control URL is that of the local child, whatever its flags.
  - {func: "/lib/launcher.Launcher.{,Must}Launch", is: clean}
