package mcpsdk

import (
	"context"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type input struct{ Path string }

type key struct{}

func Serve(s *mcp.Server) {
	s.AddTools(mcp.NewServerTool("remove", "", func(_ context.Context, _ *mcp.ServerSession, p *mcp.CallToolParamsFor[input]) (*mcp.CallToolResultFor[any], error) {
		return nil, os.Remove(p.Arguments.Path) // want "file-write"
	}))
	s.AddPrompts(&mcp.ServerPrompt{Handler: func(_ context.Context, _ *mcp.ServerSession, p *mcp.GetPromptParams) (*mcp.GetPromptResult, error) {
		return nil, os.Remove(p.Arguments["path"]) // want "file-write"
	}})
	s.AddResources(&mcp.ServerResource{Handler: func(_ context.Context, _ *mcp.ServerSession, p *mcp.ReadResourceParams) (*mcp.ReadResourceResult, error) {
		return nil, os.Remove(p.URI) // want "file-write"
	}})
}

var Options = mcp.ServerOptions{CompletionHandler: func(ctx context.Context, s *mcp.ServerSession, p *mcp.CompleteParams) (*mcp.CompleteResult, error) {
	os.Remove(s.ID())                       // ok the server's own
	os.Remove(ctx.Value(key{}).(string))    // ok not from the client
	return nil, os.Remove(p.Argument.Value) // want "file-write"
}}
