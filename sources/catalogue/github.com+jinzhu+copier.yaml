name: Copier
flows:
  # What the destination held may stay, and the origin is a pointer or a value.
  - {func: ".Copy{,WithOption}", from: ["arg0.*", "arg1.*", arg1], to: "arg0.*", keep: same}
