name: Google API clients
sources:
  - {func: ["/customsearch.CseListCall.Do", "/gmail.Users{Messages,Threads}GetCall.Do"], kind: web}
  - {func: "/drive.Files{Get,Export}Call.Download", kind: web}
sinks:
  - {func: /option.WithEndpoint, rule: http-url, at: arg0}
  - {func: /option.WithCredentialsFile, rule: file-read, at: arg0}
  - {func: "/gmail.Users{Messages,Drafts}Service.Send", rule: side-effect}
