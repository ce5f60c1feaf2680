name: Echo
sources:
  - {func: ".Context.{Param,ParamOr,ParamValues,PathValues,QueryParam*,QueryString,FormValue*,FormParams,FormFile,MultipartForm,Cookie,Cookies,Request}", kind: request}
  - {func: ".{PathParam,QueryParam,QueryParams,FormValue,FormValues}{,Or}", kind: request}
  - {func: .Context.Bind, kind: request, at: arg0}
  - {func: [".Bind{PathValues,QueryParams,Body,Headers}", ".DefaultBinder.Bind*"], kind: request, at: arg1}
sinks:
  - {func: ".Context.{File,Attachment,Inline}", rule: file-read, at: arg0}
flows:
  # Middleware and handlers share a context, but not a call.
  - {func: .Context.Set, from: arg1, to: "@echoKeys.[arg0]"}
  - {func: .Context.Get, from: "@echoKeys.[arg0]", to: result0}
  - {func: ".ContextGet{,Or}", from: "@echoKeys.[arg1]", to: result0}
  - {func: .ContextGetOr, from: arg2, to: result0}
