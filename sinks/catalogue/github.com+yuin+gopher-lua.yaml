name: GopherLua
sinks:
  - {func: ".LState.{DoString,DoFile,LoadString,LoadFile,Load}", rule: exec, at: arg0, as: program}
flows:
  - {func: [".LState.{SetGlobal,Push}", ".LTable.{Append,RawSet*}"], from: args, to: recv}
