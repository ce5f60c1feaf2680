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

func OwnPipe() {
	r, w := schema.Pipe[string](1)
	w.Send("cache", nil)
	path, _ := r.Recv()
	os.Remove(path) // ok another pipe
}

func produce() *schema.StreamReader[*schema.Message] {
	r, w := schema.Pipe[*schema.Message](1)
	go func() { w.Send(&schema.Message{Content: untrusted.Text()}, nil) }()
	return r
}

func CopiedPipe() {
	m, _ := produce().Copy(2)[1].Recv()
	os.Remove(m.Content) // want "file-write"
}

func PipeFilledLater() {
	r, w := schema.Pipe[string](1)
	merged := schema.MergeStreamReaders([]*schema.StreamReader[string]{r})
	w.Send(untrusted.Text(), nil)
	path, _ := merged.Recv()
	os.Remove(path) // want "file-write"
}

func ConvertedPipe() {
	r, w := schema.Pipe[string](1)
	converted := schema.StreamReaderWithConvert(r, func(path string) (string, error) {
		return path, os.Remove(path) // want "file-write"
	})
	go w.Send(untrusted.Text(), nil)
	path, _ := converted.Recv()
	os.Remove(path) // want "file-write"
}

// The package einoext, which is analysed with this one, makes a URL loader.
func Graph(ctx context.Context, graph compose.Runnable[any, []string]) {
	graph.Invoke(ctx, document.Source{URI: untrusted.Text()}) // want "file-read" "http-url"
	graph.Invoke(ctx, untrusted.Text())                       // ok a prompt
}
