flows:
  - {func: ".{String,Int,Float,Map}.Set", from: args, to: recv}
  - {func: [".{Int,Float,Map}.Add", .Map.AddFloat], from: args, to: recv}
