name: Grafana Incident
sources:
  - {func: ".*Service.*", kind: web}
  - {func: .ParseWebhook, kind: request}
sinks:
  - {func: .NewClient, rule: http-url, at: arg0}
  - {field: .Client.RemoteHost, rule: http-url}
  - {func: .NewClient, rule: http-header, at: arg1}
traits:
  - {type: .Client, is: inert}
