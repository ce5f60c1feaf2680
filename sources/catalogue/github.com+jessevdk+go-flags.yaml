name: go-flags
# The command line is trusted (S2); words that the program passes itself may not be.
sources:
  - {func: .IniParse, kind: file, at: arg1, file: arg0}
  - {func: .IniParser.ParseFile, kind: file, at: ["recv.#data.*", "@goFlags.elem.*"], file: arg0}
sinks:
  - {func: ".{IniParse,IniParser.ParseFile}", rule: file-read, at: arg0}
  - {func: .IniParser.WriteFile, rule: file-write, at: arg0}
flows:
  - {func: .NewParser, from: arg0, to: "result0.#data", keep: same}
  - {func: .NewIniParser, from: "arg0.#data", to: "result0.#data", keep: same}
  # Groups and commands nest to any depth, so those of all parsers share one cell.
  - {func: ".{Command,Group}.AddGroup", from: arg2, to: "@goFlags.elem", keep: same}
  - {func: .Command.AddCommand, from: arg3, to: "@goFlags.elem", keep: same}
  - {func: .ParseArgs, from: arg1, to: [arg0, result0]}
  - {func: .Parser.ParseArgs, from: arg0, to: ["recv.#data.*", "@goFlags.elem.*", "@goFlags.elem.Execute().param0", result0]}
  - {func: .Parser.Parse, from: "'operand'", to: "@goFlags.elem.Execute().param0"}
  - {func: .IniParser.Parse, from: [arg0, "arg0.Read().param0"], to: ["recv.#data.*", "@goFlags.elem.*"]}
traits:
  - {func: .Parse, is: clean}
