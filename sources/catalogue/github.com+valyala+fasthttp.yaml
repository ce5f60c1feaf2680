name: fasthttp
sources:
  - {func: ".{,Client.,HostClient.,PipelineClient.,LBClient.}Do{,Timeout,Deadline,Redirects}", kind: web, at: arg1}
  - {func: ".{,Client.,HostClient.}{Get,GetTimeout,GetDeadline,Post}", kind: web, at: result1}
  - {type: .RequestCtx, kind: request}
sinks:
  - {func: ".{,Client.,HostClient.}{Get,GetTimeout,GetDeadline,Post}", rule: http-url, at: arg1}
  - {func: ".Request{,Header}.Set{RequestURI,RequestURIBytes,URI}", rule: http-url, at: arg0}
  - {func: ".Request{,Header}.SetHost{,Bytes}", rule: http-url, at: arg0, as: host}
  - {func: ".RequestHeader.{Set,Add,SetCookie}{,BytesK,BytesV,BytesKV}", rule: http-header}
  - {func: ".RequestCtx.SendFile{,Bytes}", rule: file-read, at: arg0}
  - {func: ".ServeFile{,Bytes}", rule: file-read, at: arg1}
traits:
  - {func: ".Response{,Header}.StatusCode", is: clean}
