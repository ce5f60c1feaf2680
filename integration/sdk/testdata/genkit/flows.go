package genkit

import (
	"context"
	"os"

	"github.com/firebase/genkit/go/genkit"
	"github.com/firebase/genkit/go/genkit/x"

	"example.com/sdk/untrusted"
)

func Unregistered(ctx context.Context) {
	genkit.NewFlow("own", func(_ context.Context, path string) (string, error) {
		return "", os.Remove(path) // ok the caller's input
	}).Run(ctx, "cache")
	genkit.NewFlow("fed", func(_ context.Context, path string) (string, error) {
		return "", os.Remove(path) // want "file-write"
	}).Run(ctx, untrusted.Text())

	sends := genkit.NewStreamingFlow("sends", func(ctx context.Context, _ string, send func(context.Context, string) error) (string, error) {
		return "", send(ctx, untrusted.Text())
	})
	for v := range sends.Stream(ctx, "") {
		os.Remove(v.Stream) // want "file-write"
	}
}

func OverChannel(ctx context.Context, g *genkit.Genkit) {
	x.DefineStreamingFlow(g, "fed", func(_ context.Context, path string, _ chan<- string) (string, error) {
		return "", os.Remove(path) // want "file-write"
	}).Run(ctx, untrusted.Text())

	sends := x.DefineStreamingFlow(g, "sends", func(_ context.Context, _ string, chunks chan<- string) (string, error) {
		chunks <- untrusted.Text()
		return "", nil
	})
	for v := range sends.Stream(ctx, "") {
		os.Remove(v.Stream) // want "file-write"
	}

	quiet := x.DefineStreamingFlow(g, "quiet", func(_ context.Context, _ string, chunks chan<- string) (string, error) {
		chunks <- "cache"
		return "", nil
	})
	for v := range quiet.Stream(ctx, "") {
		os.Remove(v.Stream) // ok a constant
	}
}
