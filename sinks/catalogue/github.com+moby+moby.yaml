name: Moby client
sources:
  - {func: "/client.*.{ExecAttach,ContainerAttach,ContainerLogs}", kind: process}
sinks:
  - {field: [/client.ExecCreateOptions.Cmd, "/api/types/container.Config.{Cmd,Entrypoint,Shell}"], rule: exec, as: argv}
  - {field: [/client.ExecCreateOptions.Env, /api/types/container.Config.Env], rule: exec, as: env}
  - {field: [/client.ExecCreateOptions.WorkingDir, /api/types/container.Config.WorkingDir], rule: exec, as: dir}
  - {field: [/client.ContainerCreateOptions.Image, /api/types/container.Config.Image], rule: exec, as: program}
  - {field: /api/types/container.Config.Healthcheck, rule: exec, at: value.Test, as: line}
  - {field: [/api/types/container.HostConfig.Binds, /api/types/mount.Mount.Source], rule: file-write, as: tree}
  - {func: /client.WithHost, rule: http-url, at: arg0}
  - {func: "/client.With{HTTPHeaders,UserAgent}", rule: http-header, at: arg0}
  - {field: /client.CopyToContainerOptions.DestinationPath, rule: file-write, as: tree}
  - {field: /client.CopyFromContainerOptions.SourcePath, rule: file-read, as: tree}
  - {field: /client.ImageTagOptions.Source, rule: http-path}
  # A name or an ID goes into the API's path as it is.
  - func:
      - "/client.*.Container{Start,Stop,Restart,Kill,Remove,Pause,Unpause,Inspect,Logs,Wait,Attach,Rename,Stats,Top,Update,Export,Diff,Resize,StatPath}"
      - "/client.*.Exec{Create,Start,Attach,Inspect,Resize}"
      - "/client.*.Copy{To,From}Container"
      - "/client.*.Checkpoint{Create,Remove,List}"
      - "/client.*.{Config,Node,Secret,Service,Volume}{Inspect,Remove,Update}"
      - "/client.*.{PluginInspect,TaskInspect,ImageAttestations}"
      - "/client.*.Image{History,Inspect,Remove}"
      - "/client.*.Network{Connect,Disconnect,Inspect,Remove}"
      - "/client.*.Plugin{Disable,Enable,Push,Remove,Set,Upgrade}"
      - "/client.*.{Service,Task}Logs"
    rule: http-path
    at: arg1
  # A reference starts with its registry.
  - {func: "/client.*.{ImagePull,ImagePush,DistributionInspect}", rule: http-url, at: arg1}
flows:
  # The connection is the input of a program that is not known here.
  - {func: "/client.*.{ExecAttach,ContainerAttach}", from: recv, to: "result0.HijackedResponse.Conn.*.#program"}
traits:
  - {field: "/client.{Container,Exec,Network,Config,Secret,Service}CreateResult.ID", is: metadata}
