name: Echo
sources:
  - {func: ".Context.{Param,ParamValues,QueryParam*,QueryString,FormValue*,FormParams,FormFile,MultipartForm,Cookie,Cookies,Request}", kind: request}
  - {func: .Context.Bind, kind: request, at: arg0}
sinks:
  - {func: ".Context.{File,Attachment,Inline}", rule: file-read, at: arg0}
flows:
  # Middleware and handlers share a context, but not a call.
  - {func: .Context.Set, from: arg1, to: "@echoKeys.[arg0]"}
  - {func: .Context.Get, from: "@echoKeys.[arg0]", to: result0}
