package genkit

import (
	"context"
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

func Server() *mcp.StdioConfig {
	return &mcp.StdioConfig{Command: untrusted.Text()} // want "exec"
}
