flows:
  - {func: "/{multipart,quotedprintable}.NewWriter", from: arg0, to: "result0.#into", keep: same}
  # The writer itself stays clean, and so does the content type that it gives.
  - {func: "/multipart.Writer.Create{Part,FormField,FormFile}", from: "recv.#into", to: "result0.#into", keep: same}
  - {func: "/multipart.Writer.{CreatePart,CreateFormField,CreateFormFile,WriteField}", from: args, to: "recv.#into.Write().param0"}
  - {func: /multipart.Writer.SetBoundary, from: arg0, to: recv}
  - {func: "/{multipart,quotedprintable}.NewReader", from: arg0, to: result0.source, keep: same}
  - {func: "/{multipart,quotedprintable}.NewReader", from: "arg0.Read().param0", to: result0}
