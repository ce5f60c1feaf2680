name: Resty
sources:
  # SetResult keeps its argument, which the request then fills.
  - {func: ".Request.{Get,Post,Put,Patch,Delete,Head,Options,Execute,Send}", kind: web}
  - {func: ".Request.{SetResult,SetError}", kind: web, at: arg0}
  - {func: ".Client.{OnAfterResponse,OnSuccess}", kind: web, at: arg0.param1}
sinks:
  - {func: [".Request.{Get,Post,Put,Patch,Delete,Head,Options}", ".Client.Set{BaseURL,HostURL,Proxy}"], rule: http-url, at: arg0}
  - {func: .Request.Execute, rule: http-url, at: arg1}
  - {field: [.Request.URL, .Client.BaseURL], rule: http-url}
  - {func: [".{Request,Client}.SetRawPathParam{,s}", .Request.SetQueryString], rule: http-path}
  - {func: ".{Request,Client}.Set{Header,Headers,HeaderMultiValues,HeaderVerbatim,AuthToken,AuthScheme,BasicAuth,Cookie,Cookies}", rule: http-header}
  - {field: ".{Request,Client}.Header", rule: http-header}
  - {func: [.Request.SetOutput, .Client.SetOutputDirectory], rule: file-write, at: arg0}
  - {func: .Request.SetFile, rule: file-read, at: arg1}
  - {func: .Request.SetFiles, rule: file-read, at: arg0.elem}
flows:
  - {func: ".{Request,Client}.Set*", from: recv, to: result0, keep: same}
traits:
  - {func: ".Response.{StatusCode,Status,Proto,Time,ReceivedAt,Size}", is: clean}
  - {field: .Response.Request, is: metadata}
