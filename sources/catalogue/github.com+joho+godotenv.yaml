name: godotenv
# Load fills the environment, which stays trusted (S3).
sources:
  - {func: .Read, kind: file, file: arg0.elem}
sinks:
  - {func: ".{Read,Load,Overload}", rule: file-read, at: arg0}
  - {func: .Write, rule: file-write, at: arg1}
  - {func: .Write, rule: file-content, at: arg0, file: arg1}
  - {func: .Exec, rule: exec, at: arg1, as: program}
  - {func: .Exec, rule: exec, at: arg2, as: argv, program: arg1}
