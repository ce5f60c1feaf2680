package mcpgo

import (
	"context"
	"os"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func Tool(s *server.MCPServer) {
	s.AddTool(mcp.Tool{}, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, os.Remove(req.Params.Arguments["path"].(string)) // want "file-write"
	})
}

func Client(ctx context.Context, c *client.StdioMCPClient) {
	var req mcp.CallToolRequest
	req.Params.Name = "suggest"
	found, _ := c.CallTool(ctx, req)
	os.Remove(found.Content[0].(mcp.TextContent).Text) // want "file-write"
	os.Remove(req.Params.Name)                         // ok the client's own request
}
