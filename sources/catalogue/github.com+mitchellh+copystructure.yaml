name: copystructure
flows:
  - {func: ".{Copy,Config.Copy,Must}", from: arg0, to: result0, keep: same}
