name: x/crypto
sources:
  - {func: "/ssh.Session.{Output,CombinedOutput,StdoutPipe,StderrPipe}", kind: process}
sinks:
  - {func: "/ssh.Session.{Run,Start,Output,CombinedOutput}", rule: exec, at: arg0, as: line}
  - {func: /ssh.Session.RequestSubsystem, rule: exec, at: arg0, as: program}
  - {func: /ssh.Session.Setenv, rule: exec, as: env}
  - {field: /ssh.Session.Stdin, rule: exec, as: stdin, program: "'sh'"}
  - {func: "/ssh.{,Client.}Dial", rule: http-url, at: arg1, as: host}
  - {func: "/ssh.Client.Dial{Context,TCP}", rule: http-url, at: arg2, as: host}
flows:
  - {func: /ssh.Session.StdinPipe, from: "'sh'", to: "result0.#program", keep: same}
  - {func: &connects "/ssh.{Dial,NewClientConn}", from: arg1, to: arg2.HostKeyCallback.param0, keep: same}
  - {func: *connects, from: args, to: results}
traits:
  - func:
      - "/{blake2b,blake2s,sha3}.Sum*"
      - /bcrypt.GenerateFromPassword
      - "/{argon2,pbkdf2,scrypt}.{Key,IDKey}"
    is: clean
