name: Docker client
sources:
  - {func: "/client.*.Container{ExecAttach,Attach,Logs}", kind: process}
sinks:
  - {field: ["/api/types/container.{ExecOptions,Config}.{Cmd,Entrypoint}", /api/types.ExecConfig.Cmd], rule: exec, as: argv}
  - {field: "/api/types/container.{ExecOptions,Config}.Env", rule: exec, as: env}
  - {field: "/api/types/container.{ExecOptions,Config}.WorkingDir", rule: exec, as: dir}
  - {field: /api/types/container.Config.Image, rule: exec, as: program}
  - {field: [/api/types/container.HostConfig.Binds, /api/types/mount.Mount.Source], rule: file-write, as: tree}
  - {func: /client.WithHost, rule: http-url, at: arg0}
  # A container's name goes into the API's path as it is.
  - {func: "/client.*.{Container{Start,Stop,Restart,Kill,Remove,Pause,Unpause,Inspect,Logs,Wait,Attach,ExecCreate,Rename,Stats,Top,Update,Export},Copy{To,From}Container}", rule: http-path, at: arg1}
  # A reference starts with its registry.
  - {func: "/client.*.{ImagePull,ImagePush,ImageCreate,DistributionInspect}", rule: http-url, at: arg1}
flows:
  # The connection is the input of a program that is not known here.
  - {func: "/client.*.Container{ExecAttach,Attach}", from: recv, to: "result0.Conn.*.#program"}
traits:
  - {field: ["/api/types/container.{Create,ExecCreate}Response.ID", /api/types/common.IDResponse.ID], is: metadata}
