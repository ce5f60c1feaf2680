name: html-to-markdown
sources:
  - {func: .Converter.ConvertURL, kind: web}
sinks:
  - {func: .Converter.ConvertURL, rule: http-url, at: arg0}
