name: Fiber
sources:
  - func:
      - ".{Ctx,Req,DefaultCtx,DefaultReq}.{Params,AllParams,Query,Queries,FormValue,FormFile,MultipartForm,Body,BodyRaw,BodyStream,Request,Bind}"
      - ".{Ctx,Req,DefaultCtx,DefaultReq}.{Get,GetAll,GetHeaders,GetReqHeaders,UserAgent,Referer,Origin,Authorization,Bearer}"
      - ".{Ctx,Req,DefaultCtx,DefaultReq}.{Cookies,AllCookies,CookieNames,Path,OriginalURL,FullURL,URI}"
      - ".{Params,Query,GetReqHeader}"
    kind: request
  - {func: ".Bind.{All,Body,CBOR,Cookie,Form,Header,JSON,MsgPack,Query,URI,XML}", kind: request, at: arg0}
  - {func: ".Ctx.{Body,Query,Params,ReqHeader,Cookie}Parser", kind: request, at: arg0}
  - {func: ".Agent.{Bytes,String}", kind: web, at: result1}
  - {func: .Agent.Struct, kind: web, at: [arg0, result1]}
  - {func: [&verbs "/client.{,Client.,Request.}{Get,Head,Post,Put,Patch,Delete,Options,Query,Custom}", /client.Request.Send], kind: web}
sinks:
  - {func: ".{Ctx,Res,DefaultRes}.{SendFile,Download}", rule: file-read, at: arg0}
  - {func: ".{,Default}Ctx.SaveFile", rule: file-write, at: arg1}
  - {func: ".{,Client.}{Get,Head,Post,Put,Patch,Delete}", rule: http-url, at: arg0}
  - {func: "/middleware/proxy.Forward", rule: http-url, at: arg0}
  - {func: "/middleware/proxy.Do{,Redirects,Timeout,Deadline}", rule: http-url, at: arg1}
  - {func: [*verbs, /client.Request.SetURL, "/client.Client.Set{Base,Proxy}URL"], rule: http-url, at: arg0}
  - {func: "/client.{Client,Request}.{AddHeader,AddHeaders,SetHeader,SetHeaders,SetCookie,SetCookies,SetUserAgent,SetReferer}", rule: http-header}
  - {field: "/client.Config.{Header,Cookie,UserAgent,Referer}", rule: http-header}
  - {func: [/client.Request.AddFile, /client.SetFilePath, /client.Client.SetRootCertificate], rule: file-read, at: arg0}
  - {func: /client.Response.Save, rule: file-write, at: arg0, when: {at: arg0, type: string}}
flows:
  # Middleware and handlers share a context, but not a call.
  - {func: ".{Ctx,Req,DefaultReq}.{Locals,SetLocal}", from: arg1, to: "@fiberKeys.[arg0]"}
  - {func: ".{Ctx,Req,DefaultReq}.Locals", from: "@fiberKeys.[arg0]", to: result0}
  - {func: .Locals, from: arg2, to: "@fiberKeys.[arg1]"}
  - {func: .Locals, from: "@fiberKeys.[arg1]", to: result0}
traits:
  - {func: "/client.Response.{StatusCode,Protocol}", is: clean}
