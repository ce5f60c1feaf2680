name: Delve
sources:
  # What the debugged program prints, or holds in its memory.
  - {func: /pkg/proc.Redirector, kind: process, at: result0}
  - func:
      - "/service{.Client,/rpc2.RPCClient}.{EvalVariable,ListLocalVariables,ListFunctionArgs,ListPackageVariables,ExamineMemory}"
      - "/service/debugger.Debugger.{EvalVariableInScope,LocalVariables,FunctionArguments,PackageVariables,ExamineMemory}"
    kind: process
    at: result0
  - {func: "/pkg/gobuild.Go{,Test}BuildCombinedOutput", kind: process, at: result1}
sinks:
  # Launching. The first word is the program.
  - {field: /service.Config.ProcessArgs, rule: exec, as: argv}
  - {func: /service/debugger.New, rule: exec, at: arg1, as: argv}
  - func: &launch [/service/debugger.Debugger.Launch, /pkg/proc/native.Launch, "/pkg/proc/gdbserial.{LLDBLaunch,Record,RecordAsync,RecordAndReplay}"]
    rule: exec
    at: arg0
    as: argv
  - {func: *launch, rule: exec, at: arg1, as: dir}
  - {field: [/service/debugger.Config.WorkingDir, "/service/dap.LaunchConfig.{Cwd,DlvCwd}"], rule: exec, as: dir}
  - {field: /service/dap.LaunchConfig.Program, rule: exec, as: program}
  - {field: /service/dap.LaunchConfig.Env, rule: exec, as: env}
  # A restart keeps the program, which is not known here.
  - {func: &restart ["/service{.Client,/rpc2.RPCClient}.RestartFrom", /service/debugger.Debugger.Restart], rule: exec, at: arg3, as: argv, program: recv}
  - {field: [/service/rpc2.RestartIn.NewArgs, /service/dap.LaunchConfig.Args], rule: exec, as: argv, program: recv}

  # Attaching picks the program that the debugger then controls.
  - {field: ["/service/debugger.Config.Attach{Pid,WaitFor}", "/service/dap.AttachConfig.{ProcessID,AttachWaitFor}", /pkg/proc.WaitFor.Name], rule: exec, as: program}
  - {func: [/service/debugger.Debugger.Attach, /pkg/proc/native.Attach, /pkg/proc/gdbserial.LLDBAttach], rule: exec, at: arg0, as: program}

  # Building. Flags such as -toolexec run any program.
  - {func: &build "/pkg/gobuild.Go{,Test}Build{,CombinedOutput}", rule: file-write, at: arg0}
  - {func: *build, rule: exec, at: arg1, as: argv, program: "'go'"}
  - {func: *build, rule: exec, at: arg2}
  - {field: /service/debugger.Config.Packages, rule: exec, as: argv, program: "'go'"}
  - {field: [/service/debugger.Config.BuildFlags, /service/dap.LaunchConfig.BuildFlags], rule: exec}
  - {func: "/pkg/gobuild.{Remove,DefaultDebugBinaryPath}", rule: file-write, at: arg0}

  # Calls into the debugged program, and the terminal's commands and scripts. A plain expression can call nothing.
  - {func: "/service{.Client,/rpc2.RPCClient}.Call", rule: exec, at: arg1}
  - {field: /service/api.DebuggerCommand.Expr, rule: exec}
  - {func: /pkg/proc.EvalExpressionWithCalls, rule: exec, at: arg2}
  - {func: "/pkg/terminal.Commands.Call{,WithContext}", rule: exec, at: arg0}
  - {field: /pkg/terminal.Term.InitFile, rule: exec, as: program}
  - {func: /pkg/terminal/starbind.Env.Execute, rule: exec, at: [arg0, arg1]}

  # Redirects and dumps. A list of three redirects counts as written, though its first is read.
  - field:
      - /pkg/proc.OutputRedirect.Path
      - /service/debugger.Config.TTY
      - "/service/rpc2.{RestartIn.NewRedirects,DumpStartIn.Destination}"
      - "/service/dap.LaunchConfig.{Output,StdoutTo,StderrTo}"
    rule: file-write
  - {func: *restart, rule: file-write, at: arg4}
  - {func: /pkg/proc/native.Launch, rule: file-write, at: arg4}
  - {func: /pkg/proc/gdbserial.LLDBLaunch, rule: file-write, at: [arg4, arg5]}
  - {func: ["/service{.Client,/rpc2.RPCClient}.CoreDumpStart", /service/debugger.Debugger.DumpStart], rule: file-write, at: arg0}
  - {func: /pkg/logflags.Setup, rule: file-write, at: arg2}

  # Input, cores, traces and debug information.
  - field:
      - "/service/debugger.Config.{Stdin,CoreFile,DebugInfoDirectories}"
      - "/service/dap.LaunchConfig.{StdinFrom,CoreFilePath,TraceDirPath}"
    rule: file-read
  - {func: /pkg/proc/native.Launch, rule: file-read, at: [arg3, arg5]}
  - {func: /pkg/proc/gdbserial.LLDBLaunch, rule: file-read, at: arg3}
  - {func: "/pkg/proc/gdbserial.Record{,Async}", rule: file-read, at: arg3}
  # The input's place differs between releases.
  - {func: /pkg/proc/gdbserial.RecordAndReplay, rule: file-read, at: [arg4, arg5]}
  - {func: /pkg/proc/core.OpenCore, rule: file-read}
  - func:
      - /pkg/proc/gdbserial.Replay
      - "/pkg/proc.BinaryInfo.{LoadBinaryInfo,AddImage}"
      - "/service{.Client,/rpc2.RPCClient,/debugger.Debugger}.SetDebugInfoDirectories"
    rule: file-read
    at: arg0

  # Whoever can reach a debug server can run anything, so its own address counts too.
  - {func: /service/rpc2.NewClient, rule: http-url, at: arg0, as: host}
  - {field: /service.Config.Listener, rule: http-url, as: host}
