name: kin-openapi
# The rest is read from its source.
sources:
  - {func: /openapi3.Loader.LoadFromFile, kind: file, file: arg0}
  - {func: /openapi3.Loader.LoadFromURI, kind: web}
sinks:
  - {func: /openapi3.Loader.LoadFromFile, rule: file-read, at: arg0}
  - {func: /openapi3.Loader.LoadFromURI, rule: http-url, at: [arg0.Scheme, arg0.Host, arg0.Opaque], as: host}
  - {func: /openapi3.Loader.LoadFromURI, rule: http-path, at: [arg0.Path, arg0.RawQuery]}
  # A URL with no host names a file.
  - {func: /openapi3.Loader.LoadFromURI, rule: file-read, at: arg0.Path, when: {at: arg0.Host, equals: ""}}
flows:
  - {func: "/openapi3.Loader.LoadFrom{File,URI}", from: arg0, to: recv.ReadFromURIFunc.param1}
  - {func: "/openapi3.Loader.LoadFrom{File,URI}", from: recv.ReadFromURIFunc.result0, to: result0}
