name: Hertz
sources:
  - func:
      - "/pkg/app.RequestContext.{Param,Query,DefaultQuery,GetQuery,QueryArgs,PostArgs,PostForm*,DefaultPostForm,GetPostForm*,FormValue,FormFile,MultipartForm}"
      - "/pkg/app.RequestContext.{GetHeader,Cookie,UserAgent,ContentType,Host,Path,URI,GetRequest,GetRawData,Body,RequestBodyStream}"
    kind: request
  - {func: "/pkg/app.RequestContext.Bind*", kind: request, at: arg0}
  - {func: "/pkg/app.RequestContext.VisitAll*", kind: request, at: arg0.params}
  - {field: "/pkg/app.RequestContext.{Request,Params}", kind: request}

  - func:
      - "/pkg/app/client.{,Client.}Do{,Timeout,Deadline,Redirects}"
      - /pkg/app/client.Endpoint
      - "/pkg/protocol/client.{Doer.Do,HostClient.Do,DoTimeout,DoDeadline,DoRequestFollowRedirects}"
    kind: web
    at: arg2
  - {func: &fetch ["/pkg/app/client.{,Client.}{Get,GetTimeout,GetDeadline,Post}", "/pkg/protocol/client.{GetURL*,PostURL}"], kind: web, at: result1}
  - {func: /pkg/protocol/client.DoRequestFollowRedirects, kind: web, at: result1}
  - {func: /pkg/protocol/sse.Reader.ForEach, kind: web, at: arg1.param0}
  - {func: /pkg/protocol/sse.Reader.Read, kind: web, at: arg0}
sinks:
  - {func: "/pkg/app.RequestContext.File{,Attachment}", rule: file-read, at: arg0}
  - {func: ["/pkg/app.ServeFile{,Uncompressed}", "/pkg/route.{RouterGroup,IRoutes}.StaticFile"], rule: file-read, at: arg1}
  - {func: "/pkg/route.{RouterGroup,IRoutes}.Static", rule: file-read, at: arg1, as: tree}
  - {field: /pkg/app.FS.Root, rule: file-read, as: tree}
  - {func: "/pkg/route.Engine.LoadHTML{Glob,Files}", rule: file-read, at: arg0}
  - {func: /pkg/app.RequestContext.SaveUploadedFile, rule: file-write, at: arg1}

  - {func: *fetch, rule: http-url, at: arg2}
  - {func: /pkg/protocol/client.DoRequestFollowRedirects, rule: http-url, at: arg3}
  - {func: /pkg/protocol.NewRequest, rule: http-url, at: arg1}
  - {func: ["/pkg/protocol.Request{,Header}.SetRequestURI", /pkg/protocol.RequestHeader.SetRequestURIBytes, /pkg/protocol.ProxyURI], rule: http-url, at: arg0}
  - {func: ["/pkg/protocol.{Request,RequestHeader,URI}.SetHost", "/pkg/protocol.{RequestHeader,URI}.SetHostBytes"], rule: http-url, at: arg0, as: host}
  - {func: /pkg/protocol.Request.SetQueryString, rule: http-path, at: arg0}
  - func:
      - "/pkg/protocol.Request.Set{Header,Headers,Cookie,Cookies,AuthToken,AuthSchemeToken,BasicAuth}"
      - "/pkg/protocol.RequestHeader.{Set,Add,SetBytesKV,SetCanonical,SetCookie,SetUserAgentBytes,SetContentTypeBytes}"
      - /pkg/app/client.WithName
    rule: http-header
  - {func: /pkg/protocol.Request.SetFile, rule: file-read, at: arg1}
  - {func: /pkg/protocol.Request.SetFiles, rule: file-read, at: arg0.elem}
  - {func: /pkg/protocol.AddFile, rule: file-read, at: arg2}
flows:
  # Middleware and handlers share a context, but not a call.
  - {func: /pkg/app.RequestContext.Set, from: arg1, to: "@hertzKeys.[arg0]"}
  - {func: "/pkg/app.RequestContext.{Get,MustGet,Value,GetString*,GetInt*,GetUint*,GetFloat*}", from: "@hertzKeys.[arg0]", to: result0}
  - {func: /pkg/app.RequestContext.ForEachKey, from: "@hertzKeys.elem", to: arg0.param1}
traits:
  - {func: "/pkg/protocol.Response{,Header}.StatusCode", is: clean}
