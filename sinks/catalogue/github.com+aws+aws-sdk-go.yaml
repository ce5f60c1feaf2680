name: AWS SDK, version 1
sinks:
  - {field: /aws.Config.Endpoint, rule: http-url}
  - {func: /aws.Config.WithEndpoint, rule: http-url, at: arg0}
