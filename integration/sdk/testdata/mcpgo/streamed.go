package mcpgo

import (
	"context"
	"encoding/json/jsontext"
	"os"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

type streamedInput struct{}

func (*streamedInput) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	token, _ := in.ReadToken()
	return os.Remove(token.String()) // want "file-write"
}

func BindStreamed(s *server.MCPServer) {
	s.AddTool(mcp.NewTool("remove"), func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, req.BindArguments(new(streamedInput))
	})
}
