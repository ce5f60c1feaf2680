name: go-redis
# The rest is read from its source. A Lua script is to Redis what a statement is to a SQL server.
sinks:
  - func:
      - ".{cmdable,Cmdable,ScriptingFunctionsCmdable,UniversalClient,Pipeliner}.{Eval,EvalRO,ScriptLoad,FunctionLoad,FunctionLoadReplace}"
      - ".Scripter.{Eval,EvalRO,ScriptLoad}"
    rule: sql
    at: arg1
