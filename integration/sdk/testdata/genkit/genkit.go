package genkit

import (
	"context"
	"errors"
	"os"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	_ "github.com/firebase/genkit/go/plugins/compat_oai"
	"github.com/firebase/genkit/go/plugins/mcp"
	_ "github.com/firebase/genkit/go/plugins/ollama"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, g *genkit.Genkit) {
	reply, _ := genkit.Generate(ctx, g)
	var out struct{ Path string }
	reply.Output(&out)
	os.Remove(out.Path)                   // want "file-write"
	os.Remove(string(reply.FinishReason)) // ok metadata
}

func Tool(g *genkit.Genkit) {
	genkit.DefineTool(g, "rm", "", func(_ *ai.ToolContext, path string) (string, error) {
		return "", os.Remove(path) // want "file-write"
	})
}

func Flows(ctx context.Context, g *genkit.Genkit) {
	genkit.DefineFlow(g, "own", func(_ context.Context, path string) (string, error) {
		return "", os.Remove(path) // ok the caller's input
	}).Run(ctx, "cache")
	genkit.DefineFlow(g, "fed", func(_ context.Context, path string) (string, error) {
		return "", os.Remove(path) // want "file-write"
	}).Run(ctx, untrusted.Text())
}

func Chunks(ctx context.Context, g *genkit.Genkit) {
	fed := genkit.DefineStreamingFlow(g, "fed", func(ctx context.Context, _ string, send func(context.Context, string) error) (string, error) {
		return "", send(ctx, untrusted.Text())
	})
	for v := range fed.Stream(ctx, "") {
		os.Remove(v.Stream) // want "file-write"
	}
	echo := genkit.DefineStreamingFlow(g, "echo", func(ctx context.Context, in string, send func(context.Context, string) error) (string, error) {
		return "", send(ctx, in)
	})
	for v := range echo.Stream(ctx, "cache") {
		os.Remove(v.Stream) // ok the caller's input
	}
	for v := range echo.Stream(ctx, untrusted.Text()) {
		os.Remove(v.Stream) // want "file-write"
	}
}

func Failure(ctx context.Context, g *genkit.Genkit) {
	_, err := genkit.DefineFlow(g, "fails", func(context.Context, string) (string, error) {
		return "", errors.New(untrusted.Text())
	}).Run(ctx, "")
	os.Remove(err.Error()) // want "file-write"
}

func Middleware() {
	ai.WithMiddleware(func(next ai.ModelFunc) ai.ModelFunc {
		return func(ctx context.Context, req *ai.ModelRequest, stream ai.ModelStreamCallback) (*ai.ModelResponse, error) {
			reply, err := next(ctx, req, stream)
			os.Remove(reply.Text())               // want "file-write"
			os.Remove(string(reply.FinishReason)) // ok metadata
			return reply, err
		}
	})
}

func Server() *mcp.StdioConfig {
	return &mcp.StdioConfig{Command: untrusted.Text()} // want "exec"
}
