name: Yaegi
sinks:
  - {func: "/interp.Interpreter.{Eval,EvalPath,EvalTest,Compile,CompilePath}", rule: exec, at: arg0, as: program}
  - {func: "/interp.Interpreter.Eval{,Path}WithContext", rule: exec, at: arg1, as: program}
  - {func: /interp.Interpreter.CompileAST, rule: exec, at: arg0, as: program}
