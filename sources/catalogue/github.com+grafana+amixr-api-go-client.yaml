name: Grafana OnCall
sources:
  - {func: ".*Service.*", kind: web}
  - {func: .Client.Do, kind: web, at: [result0, arg1]}
sinks:
  - {func: ".New{,WithGrafanaURL}", rule: http-url, at: arg0}
  - {func: ".New{,WithGrafanaURL}", rule: http-header, at: arg1}
  # A service formats an ID into the path unescaped.
  - {func: ".*Service.*", rule: http-path, at: arg0, when: {at: arg0, type: string}}
  - {func: .Client.NewRequest, rule: http-path, at: arg1}
traits:
  - {type: .Client, is: inert}
