name: masterzen/winrm
sources:
  - {func: ".Client.Run{,PS}With{,ContextWith}String", kind: process, at: [result0, result1]}
  - {func: ".Client.Run{Cmd,PS}WithContext", kind: process, at: [result0, result1]}
  - {func: ".Client.Run{,WithInput}", kind: process, at: ["arg1.Write().param0", "arg2.Write().param0"]}
  - {func: ".Client.RunWithContext{,WithInput}", kind: process, at: ["arg2.Write().param0", "arg3.Write().param0"]}
  - {field: ".Command.{Stdout,Stderr}", kind: process}
sinks:
  - {func: [".Client.Run{,WithString,WithInput,PSWithString}", .Shell.Execute], rule: exec, at: arg0, as: line}
  - {func: [".Client.Run*WithContext*", .Shell.ExecuteWithContext], rule: exec, at: arg1, as: line}
  # The remote cmd.exe reads the arguments as part of the line.
  - {func: .Shell.Execute, rule: exec, at: arg1, as: line}
  - {func: .Shell.ExecuteWithContext, rule: exec, at: arg2, as: line}
  - {func: .NewEndpoint, rule: http-url, at: arg0, as: host}
  - {field: .Endpoint.Host, rule: http-url, as: host}
  - {func: ".NewClient{,WithParameters}", rule: http-header, at: [arg1, arg2]}
