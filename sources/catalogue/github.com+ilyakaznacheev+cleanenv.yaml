name: cleanenv
sources:
  - {func: .ReadConfig, kind: file, at: arg1, file: arg0}
sinks:
  - {func: .ReadConfig, rule: file-read, at: arg0}
flows:
  - {func: ".Parse{YAML,JSON,TOML}", from: [arg0, "arg0.Read().param0"], to: arg1}
traits:
  - {func: ".{ReadEnv,UpdateEnv,GetDescription}", is: clean}
