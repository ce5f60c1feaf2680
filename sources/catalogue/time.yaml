flows:
  - {func: .Time.UnmarshalJSON, from: arg0, to: recv}
sanitizers:
  - {func: ".Parse{,InLocation}", proof: formatted, at: arg1, with: arg0}
