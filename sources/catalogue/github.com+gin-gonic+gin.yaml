name: Gin
sources:
  - func: ".Context.{Param,Query*,DefaultQuery,GetQuery*,PostForm*,DefaultPostForm,GetPostForm*,FormFile,MultipartForm,GetHeader,GetRawData,Cookie}"
    kind: request
  - {func: ".Context.{,Should,Must}Bind*", kind: request, at: arg0}
  - {field: ".Context.{Request,Params}", kind: request}
sinks:
  - {func: ".Context.File{,Attachment}", rule: file-read, at: arg0}
  - {func: .Context.SaveUploadedFile, rule: file-write, at: arg1}
flows:
  # Middleware and handlers share a context, but not a call.
  - {func: .Context.Set, from: arg1, to: "@ginKeys.[arg0]"}
  - {func: ".Context.{Get,MustGet,GetString*}", from: "@ginKeys.[arg0]", to: result0}
