sinks:
  - {func: .Command, rule: exec, at: arg0, as: program, until: result0.Args}
  - {func: .Command, rule: exec, at: arg1, as: argv, program: arg0, until: result0.Args}
  - {func: .CommandContext, rule: exec, at: arg1, as: program, until: result0.Args}
  - {func: .CommandContext, rule: exec, at: arg2, as: argv, program: arg1, until: result0.Args}
  - {func: .Command, rule: exec, at: "arg1.elem.#words", until: result0.Args}
  - {func: .CommandContext, rule: exec, at: "arg2.elem.#words", until: result0.Args}
  - {field: .Cmd.Path, rule: exec, as: program, until: recv.Path}
  - {field: .Cmd.Args, rule: exec, as: argv, program: recv.Path, until: recv.Args}
  - {field: .Cmd.Env, rule: exec, as: env, until: recv.Env}
  - {field: .Cmd.Dir, rule: exec, as: dir, until: recv.Dir}
  - {field: .Cmd.Stdin, rule: exec, as: stdin, program: recv.Path, until: recv.Stdin}
sources:
  - {func: ".Cmd.{Output,CombinedOutput,StdoutPipe,StderrPipe}", kind: process}
  - {field: ".Cmd.{Stdout,Stderr}", kind: process, at: value}
  - {field: .ExitError.Stderr, kind: process}
flows:
  - {func: .Command, from: arg0, to: result0.Path, keep: same}
  - {func: .CommandContext, from: arg1, to: result0.Path, keep: same}
  - {func: ".Command{,Context}", from: args, to: result0.Args, keep: whole, clears: [exec]}
  # Appending to Args must not report its words again, but another command made from them must.
  - {func: .Command, from: [args, "arg1.elem.#words"], to: "result0.Args.elem.#words", keep: whole}
  - {func: .CommandContext, from: [args, "arg2.elem.#words"], to: "result0.Args.elem.#words", keep: whole}
  - {func: .Cmd.String, from: [recv.Path, recv.Args, "recv.Args.elem.#words"], to: result0, keep: text, sep: "' '"}
  - {func: .Cmd.StdinPipe, from: recv.Path, to: "result0.#program", keep: same}
  - {func: .LookPath, from: arg0, to: result0, keep: text}
traits:
  - {func: ".Cmd.{Run,Start,Output,CombinedOutput}", is: uses, at: recv}
  - {func: ".Cmd.{Run,Output,CombinedOutput}", is: sync}
  - {func: ".Cmd.{Run,Start,Wait,Environ}", is: clean}
