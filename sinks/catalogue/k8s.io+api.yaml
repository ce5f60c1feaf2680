name: Kubernetes API types
sinks:
  - {field: ["/core.{PodExecOptions,ExecAction}.Command", "/core.{Container,EphemeralContainerCommon}.{Command,Args}"], rule: exec, as: argv}
