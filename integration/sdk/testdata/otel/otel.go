package otel

import (
	"context"
	"net/http"
	"os"

	"go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
	"go.opentelemetry.io/otel/trace"

	"example.com/sdk/untrusted"
)

func Trace(ctx context.Context, tracer trace.Tracer, req *http.Request) {
	_, span := tracer.Start(ctx, untrusted.Text())
	os.Remove(span.SpanContext().TraceID().String()) // ok a span is not data
	page, _ := otelhttp.NewTransport(nil).RoundTrip(req)
	os.Remove(page.Header.Get("X-Path")) // want "file-write"
}
