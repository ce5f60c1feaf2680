flows:
  - {func: .Time.UnmarshalJSON, from: arg0, to: recv}
