package genkit

import (
	"context"
	"fmt"
	"os"

	"github.com/firebase/genkit/go/ai"
	"github.com/firebase/genkit/go/genkit"
	"github.com/firebase/genkit/go/plugins/mcp"

	"example.com/sdk/untrusted"
)

func FromServer(ctx context.Context, g *genkit.Genkit, host *mcp.MCPHost) {
	tools, err := host.GetActiveTools(ctx, g)
	result, _ := tools[0].RunRaw(ctx, nil)
	os.Remove(fmt.Sprint(result)) // want "file-write"
	os.Remove(err.Error())        // ok its own error
}

func Resource() {
	genkit.NewResource("notes", nil, func(_ context.Context, in *ai.ResourceInput) (*ai.ResourceOutput, error) {
		return nil, os.Remove(in.URI) // want "file-write"
	})
}

func Operation(ctx context.Context, g *genkit.Genkit) {
	op, _ := genkit.CheckModelOperation(ctx, g, nil)
	os.Remove(op.Output.Text()) // want "file-write"
}

func PromptFiles(g *genkit.Genkit) {
	genkit.LoadPromptDir(g, untrusted.Text(), "")        // want "file-read"
	genkit.LoadPromptDir(g, "prompts", untrusted.Text()) // ok not a path
}
