name: Mergo
flows:
  # What the destination held may stay, and the origin is a pointer or a value.
  - {func: ".Merge{,WithOverwrite}", from: ["arg0.*", "arg1.*", arg1], to: "arg0.*", keep: same}
  - {func: ".Map{,WithOverwrite}", from: arg1, to: arg0}
