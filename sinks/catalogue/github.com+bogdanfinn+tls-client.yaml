name: tls-client
sources:
  - {func: ".HttpClient.{Do,Get,Head,Post}", kind: web}
sinks:
  - {func: ".HttpClient.{Get,Head,Post}", rule: http-url, at: arg0, by: recv}
  - {func: [.HttpClient.SetProxy, .WithProxyUrl], rule: http-url, at: arg0}
  - {func: .HttpClient.Post, rule: http-header, at: arg1}
  - {func: [".With{Default,Connect}Headers", .HttpClient.SetCookies], rule: http-header}
traits:
  - {func: .HttpClient.Do, is: uses, at: arg0, by: recv}
