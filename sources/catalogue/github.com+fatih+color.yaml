name: fatih/color
flows:
  # Coloured text is still shown in full (C2).
  - {func: [".*String", ".Color.Sprint{,f,ln}"], from: args, to: result0, keep: whole}
