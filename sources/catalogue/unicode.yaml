flows:
  - {func: /utf8.EncodeRune, from: arg1, to: arg0}
