flows:
  # The URL as a whole comes last, so that showing the text shows all of it.
  - func: ".URL.{String,Redacted}"
    from: [recv.Scheme, recv.Opaque, "'://'", recv.Host, "'/'", recv.Path, "'?'", recv]
    to: result0
    keep: text
  - {func: .JoinPath, from: [arg0, arg1], to: result0, keep: text, sep: "'/'"}
  - {func: ".URL.{Clone,JoinPath}", from: "recv.*", to: "result0.*", keep: same}
  - {func: .URL.JoinPath, from: [recv.Path, arg0], to: result0.Path, keep: text, sep: "'/'"}
  - {func: .URL.Parse, from: [recv.Scheme, recv.Host, arg0], to: result0, keep: whole}
  - {func: .URL.ResolveReference, from: [recv.Scheme, recv.Host, arg0.Scheme, arg0.Host], to: result0, keep: whole}
  - {func: .URL.ResolveReference, from: [arg0.Path, arg0.RawQuery], to: result0.Path, keep: whole}
  - {func: ".URL.{Parse,ResolveReference}", from: recv.Path, to: result0.Path, keep: whole}
  - {func: ".Values.{Set,Add}", from: args, to: recv, keep: whole}
  - {func: .Values.Del, from: "''", to: recv}
  - {func: .Values.Clone, from: recv, to: result0, keep: whole}
  - {func: .Values.Get, from: recv, to: result0}
  - {func: .URL.UnmarshalBinary, from: arg0, to: recv}
  - {func: .URL.Port, from: recv.Host, to: result0}
sanitizers:
  - {func: ".Parse{,RequestURI}", proof: parsed, at: arg0}
  - {func: .URL.Hostname, proof: host, at: recv}
  - {func: ".{Query,Path}Escape", proof: escaped, at: arg0, rules: [http-path]}
  - {func: .Values.Encode, proof: escaped, at: recv, rules: [http-path]}
traits:
  - {func: [.Values.Get, .URL.String], is: stable}
  - {func: .PathUnescape, is: unescapes, marks: "%"}
  - {func: .QueryUnescape, is: unescapes, marks: "%+"}
  - {field: .URL.Host, is: host}
  - {field: ".URL.{Path,RawPath,RawQuery,Fragment,RawFragment}", is: past-host}
  - {func: ".URL.{Query,EscapedPath,EscapedFragment,RequestURI}", is: past-host}
  - {func: ".*", is: pure}
