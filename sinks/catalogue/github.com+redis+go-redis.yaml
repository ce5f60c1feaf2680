name: go-redis
# The rest is read from its source. A Lua script is to Redis what a statement is to a SQL server.
sinks:
  - func:
      - ".{cmdable,Cmdable,ScriptingFunctionsCmdable,UniversalClient,Pipeliner}.{Eval,EvalRO,ScriptLoad,FunctionLoad,FunctionLoadReplace}"
      - ".Scripter.{Eval,EvalRO,ScriptLoad}"
    rule: sql
    at: arg1
# A listing gives back the keys that were written, and neither their values nor the server's address.
stores:
  - put: ".{cmdable,Cmdable,UniversalClient,Pipeliner}.{Set,SetNX,SetE*,SetArgs,GetSet,Append,Incr,IncrBy,HSet,HSetNX,HMSet,HIncrBy,LPush,RPush,SAdd,ZAdd}"
    at: arg1
    get: ".{cmdable,Cmdable,UniversalClient,Pipeliner}.Keys"
traits:
  - {func: .cmdable.Keys, is: clean}
