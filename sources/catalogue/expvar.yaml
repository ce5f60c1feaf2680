flows:
  - {func: ".{String,Int,Float,Map}.Set", from: args, to: recv}
  - {func: [".{Int,Float,Map}.Add", .Map.AddFloat], from: args, to: recv}
  - {func: ".New{String,Int,Float,Map}", from: new, to: [result0, "@expvar.[arg0]"], keep: same}
  - {func: .Publish, from: arg1, to: "@expvar.[arg0]", keep: same}
  - {func: .Get, from: "@expvar.[arg0]", to: result0, keep: same}
