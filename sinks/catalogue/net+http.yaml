sources:
  - {func: [".{,Client.}{Get,Head,Post,PostForm}", .Client.Do, ".{RoundTripper,Transport}.RoundTrip"], kind: web}
  - {func: ".{,ServeMux.}HandleFunc", kind: request, at: arg1.param1}
  - {implements: .Handler.ServeHTTP, kind: request, at: arg1}
  - {type: .Request, kind: request}
  - {func: .Dir.Open, kind: file, file: recv}
sinks:
  - {func: ".{Get,Head,Post,PostForm}", rule: http-url, at: arg0}
  - {func: ".Client.{Get,Head,Post,PostForm}", rule: http-url, at: arg0, by: recv}
  - {func: ".{,Client.}Post", rule: http-header, at: arg1}
  - {func: .NewRequest, rule: http-url, at: arg1, until: result0.URL}
  - {func: .NewRequestWithContext, rule: http-url, at: arg2, until: result0.URL}
  - {field: .Request.URL, rule: http-url, at: [value.Scheme, value.Host, value.Opaque], as: host, until: recv.URL}
  - {field: .Request.URL, rule: http-path, at: [value.Path, value.RawPath, value.RawQuery], until: recv.URL}
  - {field: ".Request.URL.{Scheme,Host,Opaque}", rule: http-url, as: host, until: recv.URL}
  - {field: ".Request.URL.{Path,RawPath,RawQuery,Fragment}", rule: http-path, until: recv.URL}
  - {field: [.Request.Header, .Request.Host, .Request.URL.User], rule: http-header, until: recv.Header}
  - {func: ".Header.{Set,Add}", rule: http-header, until: recv, when: {at: recv, in: .Request.Header}}
  - {func: ".Request.{AddCookie,SetBasicAuth}", rule: http-header, until: recv.Header}
  - {func: [.ProxyURL, /httputil.NewSingleHostReverseProxy], rule: http-url, at: arg0.Host, as: host}
  - {func: .ServeFile, rule: file-read, at: arg2, as: tree}
  - {func: .Dir.Open, rule: file-read, at: recv, as: tree}
  - {func: .ServeFileFS, rule: file-read, at: arg3, as: tree, when: {at: "arg2.#disk", has: 1}}
  - {func: [.CookieJar.SetCookies, /cookiejar.Jar.SetCookies], rule: http-header, at: arg1}
  - {func: /httputil.ProxyRequest.SetURL, rule: http-url, at: arg0.Host, as: host}
  # A server parses requests too, so one is reported only where it is sent.
  - {func: [.Client.Do, ".{RoundTripper,Transport}.RoundTrip"], rule: http-url, at: "arg0.URL.*.Host.#parsed", as: host, by: recv}
flows:
  - {func: .NewRequest, from: arg1, to: result0.URL, keep: whole}
  - {func: .NewRequestWithContext, from: arg2, to: result0.URL, keep: whole}
  - {func: .NewRequest, from: arg2, to: result0.Body, keep: same}
  - {func: .NewRequestWithContext, from: arg3, to: result0.Body, keep: same}
  - {func: ".Request.{WithContext,Clone}", from: recv, to: result0, keep: same}
  - {func: ".Header.{Set,Add}", from: args, to: recv, keep: whole}
  - {func: [".Header.{Get,Values}", ".Request.{FormValue,PostFormValue,PathValue,Cookie}"], from: recv, to: result0}
  # Muxes and clients hand requests on unseen, so all requests share their contexts. Keys are still told apart.
  - {func: [".Request.{WithContext,Clone}", ".NewRequestWithContext", /httptest.NewRequestWithContext], from: arg0, to: "@requestContext.elem", keep: same}
  - {func: .Request.Context, from: "@requestContext.elem", to: result0, keep: same}
  - {func: /httptest.NewRequestWithContext, from: args, to: result0}
  - {func: .ReadRequest, from: arg0, to: [result0, "result0.URL.*.Host.#parsed"]}
  - {func: .Request.SetPathValue, from: arg1, to: recv.matches}
  - {func: [".Header.Write{,Subset}", ".Request.Write{,Proxy}", .Response.Write], from: recv, to: "arg0.Write().param0"}
  - {func: .MaxBytesReader, from: arg1, to: result0.source, keep: same}
  - {func: .MaxBytesReader, from: "arg1.Read().param0", to: result0}
  - {func: /httputil.NewChunkedReader, from: arg0, to: result0.source, keep: same}
  - {func: /httputil.NewChunkedReader, from: "arg0.Read().param0", to: result0}
  - {func: /httputil.NewChunkedWriter, from: arg0, to: "result0.#into", keep: same}
traits:
  - {func: .Request.AddCookie, is: pure}
  - {func: [.Client.Do, ".{RoundTripper,Transport}.RoundTrip"], is: uses, at: arg0, by: recv}
  - {func: [.Client.Do, ".{RoundTripper,Transport}.RoundTrip"], is: uses, at: "arg0.Header.*", by: recv}
  - {field: ".Response.{StatusCode,Proto,ProtoMajor,ProtoMinor,ContentLength,Close,Request,TLS}", is: metadata}
  - {func: ".{Error,NotFound,Redirect,StatusText,SetCookie,ServeFile,ServeContent}", is: clean}
