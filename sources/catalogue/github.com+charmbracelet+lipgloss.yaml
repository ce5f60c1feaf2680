name: Lip Gloss
flows:
  # Styled text is still shown in full (C2).
  - {func: .Style.Render, from: [recv, arg0], to: result0, keep: whole}
  - {func: ".Join{Horizontal,Vertical}", from: arg1, to: result0, keep: whole}
traits:
  - {func: ".*", is: pure}
