name: Google API clients
sources:
  - {func: "/**/*.*Call.{Do,Download}", kind: web}
  - {func: "/**/*.*Call.Pages", kind: web, at: arg1.param0}
sinks:
  - {func: /option.WithEndpoint, rule: http-url, at: arg0}
  - {func: "/option.With{APIKey,UserAgent,QuotaProject,RequestReason}", rule: http-header, at: arg0}
  - {func: /option.WithCredentialsFile, rule: file-read, at: arg0}
  - {func: "/gmail.Users{Messages,Drafts}Service.Send", rule: side-effect}
traits:
  - {func: "/**/*.*Call.Pages", is: sync}
  - {field: /googleapi.ServerResponse.HTTPStatusCode, is: metadata}
