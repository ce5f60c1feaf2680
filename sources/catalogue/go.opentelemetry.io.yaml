name: OpenTelemetry
sources:
  - {func: "/contrib/instrumentation/net/http/otelhttp.{Get,Head,Post,PostForm,Transport.RoundTrip}", kind: web}
sinks:
  - {func: "/contrib/instrumentation/net/http/otelhttp.{Get,Head,Post,PostForm}", rule: http-url, at: arg1}
flows:
  # A span's attributes never come back out of the context.
  - {func: [/otel/trace.Tracer.Start, /otel/trace.ContextWithSpan], from: arg0, to: result0, keep: same}
traits:
  - {type: "/otel/trace.{Span,Tracer}", is: inert}
