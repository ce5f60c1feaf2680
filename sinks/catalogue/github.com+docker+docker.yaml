name: Docker client
sources:
  - {func: "/client.*.Container{ExecAttach,Attach,Logs}", kind: process}
sinks:
  - {field: ["/api/types/container.{ExecOptions,Config}.{Cmd,Entrypoint}", /api/types/container.Config.Shell, /api/types.ExecConfig.Cmd], rule: exec, as: argv}
  - {field: "/api/types/container.{ExecOptions,Config}.Env", rule: exec, as: env}
  - {field: "/api/types/container.{ExecOptions,Config}.WorkingDir", rule: exec, as: dir}
  - {field: /api/types/container.Config.Image, rule: exec, as: program}
  - {field: /api/types/container.Config.Healthcheck, rule: exec, at: value.Test, as: line}
  - {field: [/api/types/container.HostConfig.Binds, /api/types/mount.Mount.Source], rule: file-write, as: tree}
  - {func: /client.WithHost, rule: http-url, at: arg0}
  - {func: "/client.With{HTTPHeaders,UserAgent}", rule: http-header, at: arg0}
  - {func: "/client.*.CopyToContainer", rule: file-write, at: arg2, as: tree}
  - {func: "/client.*.CopyFromContainer", rule: file-read, at: arg2, as: tree}
  # A name or an ID goes into the API's path as it is.
  - func:
      - "/client.*.Container{Start,Stop,Restart,Kill,Remove,Pause,Unpause,Inspect,Logs,Wait,Attach,Rename,Stats,StatsOneShot,Top,Update,Export,Diff,Resize,StatPath}"
      - "/client.*.ContainerExec{Create,Start,Attach,Inspect,Resize}"
      - "/client.*.Copy{To,From}Container"
      - "/client.*.Checkpoint{Create,Delete,List}"
      - "/client.*.{Config,Node,Secret,Service,Volume}{Remove,Update}"
      - "/client.*.{Config,Container,Image,Network,Node,Plugin,Secret,Service,Task,Volume}InspectWithRaw"
      - "/client.*.{VolumeInspect,ImageTag}"
      - "/client.*.Image{History,Inspect,Remove}"
      - "/client.*.Network{Connect,Disconnect,Inspect,Remove}"
      - "/client.*.Plugin{Disable,Enable,Push,Remove,Set,Upgrade}"
      - "/client.*.{Service,Task}Logs"
    rule: http-path
    at: arg1
  # A reference starts with its registry.
  - {func: "/client.*.{ImagePull,ImagePush,ImageCreate,DistributionInspect}", rule: http-url, at: arg1}
flows:
  # The connection is the input of a program that is not known here.
  - {func: "/client.*.Container{ExecAttach,Attach}", from: recv, to: "result0.Conn.*.#program"}
traits:
  - {field: ["/api/types/container.{Create,ExecCreate}Response.ID", "/api/types{,/common}.IDResponse.ID", /api/types/network.CreateResponse.ID, "/api/types/swarm.{Config,Secret,Service}CreateResponse.ID"], is: metadata}
