name: Fiber
sources:
  - func: ".Ctx.{Params,AllParams,Query,Queries,FormValue,FormFile,MultipartForm,Body,BodyRaw,Get,GetReqHeaders,Cookies,Path,OriginalURL,Request,Bind}"
    kind: request
  - {func: ".Ctx.{Body,Query,Params,ReqHeader,Cookie}Parser", kind: request, at: arg0}
  - {func: ".Agent.{Bytes,String}", kind: web, at: result1}
  - {func: .Agent.Struct, kind: web, at: [arg0, result1]}
sinks:
  - {func: ".Ctx.{SendFile,Download}", rule: file-read, at: arg0}
  - {func: .Ctx.SaveFile, rule: file-write, at: arg1}
  - {func: ".{,Client.}{Get,Head,Post,Put,Patch,Delete}", rule: http-url, at: arg0}
  - {func: "/middleware/proxy.Forward", rule: http-url, at: arg0}
  - {func: "/middleware/proxy.Do{,Redirects,Timeout,Deadline}", rule: http-url, at: arg1}
flows:
  # Middleware and handlers share a context, but not a call.
  - {func: .Ctx.Locals, from: arg1, to: "@fiberKeys.[arg0]"}
  - {func: .Ctx.Locals, from: "@fiberKeys.[arg0]", to: result0}
