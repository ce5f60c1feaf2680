name: mohae/deepcopy
flows:
  - {func: ".{Copy,Iface}", from: arg0, to: result0, keep: same}
