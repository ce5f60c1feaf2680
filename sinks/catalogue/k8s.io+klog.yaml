name: klog
sinks:
  - {func: ".{,Verbose.}{Info,Warning,Error,Fatal,Exit}{,f,ln,S}", rule: log}
flows:
  - {func: .NewContext, from: arg0, to: result0, keep: same}
traits:
  - {func: [".{Fatal,Exit}{,f,ln}", .FlushAndExit], is: no-return}
  - {func: ".*", is: pure}
