name: Resty
sources:
  # SetResult keeps its argument, which the request then fills.
  - {func: ".Request.{Get,Post,Put,Patch,Delete,Head,Options,Execute,Send}", kind: web}
  - {func: ".Request.{SetResult,SetError}", kind: web, at: arg0}
  - {func: ".Client.{OnAfterResponse,OnSuccess,SetRetryAfter}", kind: web, at: arg0.param1}
  - {func: [".{Request,Client}.AddRetryCondition", ".Client.{AddRetryHook,OnResponseLog}"], kind: web, at: arg0.param0}
  # The body that a request will get, which SetOutput sends to a file.
  - {func: ".Client.{R,NewRequest}", kind: web, at: "result0.#download"}
sinks:
  - {func: [".Request.{Get,Post,Put,Patch,Delete,Head,Options}", ".Client.Set{BaseURL,HostURL,Proxy,Scheme}"], rule: http-url, at: arg0}
  - {func: .Request.Execute, rule: http-url, at: arg1}
  # Escaping does nothing for a host. Parameters are not told apart, so the URL must have no other.
  - func: ".Request.{Get,Post,Put,Patch,Delete,Head,Options}"
    rule: http-url
    at: "recv.#params"
    as: host
    when: {at: arg0, matches: &onlyHost '^\w+://[^/?]*\{[^/?]*([/?][^{]*)?$'}
  - {func: .Request.Execute, rule: http-url, at: "recv.#params", as: host, when: {at: arg1, matches: *onlyHost}}
  - {field: [.Request.URL, ".Client.{Base,Host}URL"], rule: http-url}
  - {field: .SRVRecord.Domain, rule: http-url, as: host}
  - {field: ".{Request,Client}.RawPathParams", rule: http-path}
  - {func: [".{Request,Client}.SetRawPathParam{,s}", .Request.SetQueryString], rule: http-path}
  - {func: ".{Request,Client}.Set{Header,Headers,HeaderMultiValues,HeaderVerbatim,AuthToken,AuthScheme,BasicAuth,DigestAuth,Cookie,Cookies}", rule: http-header}
  - {field: [".{Request,Client}.{Header,Token,AuthScheme,UserInfo,Cookies}", .Client.HeaderAuthorizationKey], rule: http-header}
  - {func: [.Request.SetOutput, .Client.SetOutputDirectory], rule: file-write, at: arg0}
  - {func: .Request.SetOutput, rule: file-content, at: "recv.#download", file: arg0}
  - {func: ".Client.Set{,Client}RootCertificate", rule: file-read, at: arg0}
  - {func: .Request.SetFile, rule: file-read, at: arg1}
  - {func: .Request.SetFiles, rule: file-read, at: arg0.elem}
flows:
  - {func: ".{Request,Client}.Set*", from: recv, to: result0, keep: same}
  - {func: ".Request.Set{,Raw}PathParam", from: arg1, to: "recv.#params"}
  - {func: ".Request.Set{,Raw}PathParams", from: arg0.elem, to: "recv.#params"}
traits:
  - {func: ".Response.{StatusCode,Status,Proto,Time,ReceivedAt,Size}", is: clean}
  - {field: .Response.Request, is: metadata}
