package eino

import (
	"context"
	"os"

	"github.com/cloudwego/eino/adk"
	_ "github.com/cloudwego/eino/adk/filesystem"
	"github.com/cloudwego/eino/components/document"
	"github.com/cloudwego/eino/components/model"
	"github.com/cloudwego/eino/components/tool/utils"
	"github.com/cloudwego/eino/compose"
	_ "github.com/cloudwego/eino/flow/agent/multiagent/host"
	_ "github.com/cloudwego/eino/flow/agent/react"
	"github.com/cloudwego/eino/schema"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, m model.ToolCallingChatModel) {
	reply, _ := m.Generate(ctx, nil)
	os.Remove(reply.Content)                   // want "file-write"
	os.Remove(reply.ResponseMeta.FinishReason) // ok metadata
}

func Agent(ctx context.Context, r *adk.Runner) {
	event, _ := r.Query(ctx, "name a file").Next()
	os.Remove(event.Output.MessageOutput.Message.Content) // want "file-write"
}

func Tool() {
	utils.NewTool(nil, func(_ context.Context, path string) (string, error) {
		return "", os.Remove(path) // want "file-write"
	})
}

func Pipe() {
	r, w := schema.Pipe[string](1)
	w.Send(untrusted.Text(), nil)
	path, _ := r.Recv()
	os.Remove(path) // want "file-write"
}

// The package einoext, which is analysed with this one, makes a URL loader.
func Graph(ctx context.Context, graph compose.Runnable[any, []string]) {
	graph.Invoke(ctx, document.Source{URI: untrusted.Text()}) // want "file-read" "http-url"
	graph.Invoke(ctx, untrusted.Text())                       // ok a prompt
}
