name: mvdan/sh
sinks:
  - {func: /interp.Runner.Run, rule: exec, at: arg1, as: line}
  - {func: /interp.Dir, rule: exec, at: arg0, as: dir}
  - {field: /interp.Runner.Dir, rule: exec, as: dir}
  - {func: "/interp.{Env,Params}", rule: exec, at: arg0, as: env}
  - {field: "/interp.Runner.{Env,Params}", rule: exec, as: env}
sanitizers:
  - {func: /syntax.Quote, proof: quoted, at: arg0}
flows:
  - {func: "/syntax.Parser.{Parse,Document}", from: arg0, to: results, keep: whole}
  # Expanding a word hands each $(...) and <(...) in it to the config, to run.
  - {func: "/expand.{Literal,AssignValue,Document,Pattern,Fields,FieldsSeq,Arithm}", from: arg1, to: [arg0.CmdSubst.param1, arg0.ProcSubst.param0]}
  - {func: "/expand.{Literal,AssignValue,Document,Pattern,Fields,FieldsSeq,Arithm}", from: args, to: results}
  - {func: /syntax.Printer.Print, from: arg1, to: "arg0.Write().param0", keep: whole}
  # A runner hands the words of each command, and each path, to its handlers.
  - {func: "/interp.{Call,Exec,Open,ReadDir,Stat,Access}Handler", from: arg0, to: &option "result0.#handler", keep: same}
  - {func: /interp.ReadDirHandler2, from: arg0, to: *option, keep: same}
  - {func: /interp.ExecHandlers, from: arg0.elem.result0, to: *option, keep: same}
  - {func: /interp.New, from: "arg0.elem.#handler", to: "result0.#handler", keep: same}
  - {func: /interp.New, from: args, to: results}
  - {func: /interp.Runner.Subshell, from: recv, to: result0, keep: same}
  - {func: /interp.Runner.Run, from: arg1, to: ["recv.#handler.param1", recv.Vars, recv.Dir, result0]}
traits:
  - {func: [/syntax.Walk, "/syntax.Parser.{Stmts,Words}"], is: sync}
