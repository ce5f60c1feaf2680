# The rest of the package is read from source.
flows:
  - {func: .Clone, from: "arg0.*", to: "result0.*", keep: same}
sinks:
  - {func: .Copy, rule: http-header, at: arg1, until: arg0, when: {at: arg0, in: net/http.Request.Header}}
