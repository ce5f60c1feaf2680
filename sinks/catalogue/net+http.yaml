sources:
  - {func: [".{,Client.}{Get,Head,Post,PostForm}", .Client.Do, ".{RoundTripper,Transport}.RoundTrip"], kind: web}
  - {func: ".{,ServeMux.}HandleFunc", kind: request, at: arg1.param1}
  - {implements: .Handler.ServeHTTP, kind: request, at: arg1}
  - {type: .Request, kind: request}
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
flows:
  - {func: .NewRequest, from: arg1, to: result0.URL, keep: whole}
  - {func: .NewRequestWithContext, from: arg2, to: result0.URL, keep: whole}
  - {func: .NewRequest, from: arg2, to: result0.Body, keep: same}
  - {func: .NewRequestWithContext, from: arg3, to: result0.Body, keep: same}
  - {func: ".Request.{WithContext,Clone}", from: recv, to: result0, keep: same}
  - {func: ".Header.{Set,Add}", from: args, to: recv, keep: whole}
  - {func: [".Header.{Get,Values}", ".Request.{FormValue,PostFormValue,PathValue,Cookie}"], from: recv, to: result0}
traits:
  - {func: .Request.AddCookie, is: pure}
  - {func: [.Client.Do, ".{RoundTripper,Transport}.RoundTrip"], is: uses, at: arg0, by: recv}
  - {func: [.Client.Do, ".{RoundTripper,Transport}.RoundTrip"], is: uses, at: "arg0.Header.*", by: recv}
  - {field: ".Response.{StatusCode,Proto,ProtoMajor,ProtoMinor,ContentLength,Close,Request,TLS}", is: metadata}
  - {func: ".{Error,NotFound,Redirect,StatusText,SetCookie,ServeFile,ServeContent}", is: clean}
