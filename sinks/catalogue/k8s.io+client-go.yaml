name: Kubernetes client-go
sources:
  - {func: "/tools/remotecommand.Executor.Stream", kind: process, at: ["arg0.Stdout.Write().param0", "arg0.Stderr.Write().param0"]}
  - {func: "/tools/remotecommand.Executor.StreamWithContext", kind: process, at: ["arg1.Stdout.Write().param0", "arg1.Stderr.Write().param0"]}
flows:
  - {func: "/rest.{Copy,AnonymousClient}Config", from: "arg0.*", to: "result0.*", keep: same}
sinks:
  - {field: /rest.Config.Host, rule: http-url}
  - {func: /tools/clientcmd.BuildConfigFromFlags, rule: http-url, at: arg0}
  - {func: /tools/clientcmd.BuildConfigFromFlags, rule: file-read, at: arg1}
  - {func: /tools/clientcmd.LoadFromFile, rule: file-read, at: arg0}
  - {func: /tools/clientcmd.WriteToFile, rule: file-write, at: arg1}
  - {field: /rest.Config.BearerToken, rule: http-header}
  - {func: /rest.Request.SetHeader, rule: http-header}
  - {func: "/rest.Request.{AbsPath,RequestURI,Suffix}", rule: http-path}
  # The pod's command is in the executor's URL, so it may be a shell.
  - {func: /tools/remotecommand.Executor.Stream, rule: exec, at: arg0.Stdin, as: stdin, program: "'sh'"}
  - {func: /tools/remotecommand.Executor.StreamWithContext, rule: exec, at: arg1.Stdin, as: stdin, program: "'sh'"}
traits:
  - {func: /util/homedir.HomeDir, is: home}
  - {func: "/util/retry.{RetryOnConflict,OnError}", is: sync}
