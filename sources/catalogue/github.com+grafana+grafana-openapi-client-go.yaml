name: Grafana API client
# The runtime escapes path parameters.
sources:
  - {func: "/client/*.Client{,Service}.*", kind: web}
sinks:
  - {field: /client.TransportConfig.Host, rule: http-url, as: host}
  - {func: /client.TransportConfig.WithHost, rule: http-url, at: arg0, as: host}
  - {field: /client.TransportConfig.BasePath, rule: http-path}
  - {func: /client.TransportConfig.WithBasePath, rule: http-path, at: arg0}
  - {field: "/client.TransportConfig.{APIKey,BasicAuth,HTTPHeaders}", rule: http-header}
traits:
  - {type: /client.GrafanaHTTPAPI, is: inert}
