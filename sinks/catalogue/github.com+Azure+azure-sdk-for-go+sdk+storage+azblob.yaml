name: Azure Blob Storage
sinks:
  - {func: ".NewClient{,WithNoCredential,WithSharedKeyCredential}", rule: http-url, at: arg0}
  - {func: .NewClientFromConnectionString, rule: http-url, at: arg0, as: host}
