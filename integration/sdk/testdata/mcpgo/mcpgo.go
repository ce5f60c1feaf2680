package mcpgo

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/sdk/untrusted"
)

func Tool(s *server.MCPServer) {
	s.AddTool(mcp.Tool{}, func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		path := mcp.ParseString(req, "path", "")
		os.Remove(path) // want "file-write"
		answer, err := s.RequestElicitation(ctx, mcp.ElicitationRequest{Params: mcp.ElicitationParams{Message: path}})
		if err == nil && answer.Action == mcp.ElicitationResponseActionAccept {
			os.Remove(path) // ok confirmed
		}
		return nil, err
	})
}

func Unregistered(_ context.Context, req mcp.CallToolRequest) {
	os.Remove(req.GetString("path", "")) // want "file-write"
}

func Client(ctx context.Context, c client.MCPClient) {
	found, _ := c.ListTools(ctx, mcp.ListToolsRequest{})
	os.Remove(found.Tools[0].Name)                         // want "file-write"
	client.NewStdioMCPClient("npx", nil, untrusted.Text()) // want "exec"
}
