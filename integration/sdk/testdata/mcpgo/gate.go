package mcpgo

import (
	"context"
	"fmt"
	"os/exec"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

//taintvet:confirm
func approves(question string) bool { return question != "" }

func showingAll(next server.ToolHandlerFunc) server.ToolHandlerFunc {
	return func(ctx context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		if !approves(fmt.Sprint(req)) {
			return nil, nil
		}
		return next(ctx, req)
	}
}

func Gated(s *server.MCPServer) {
	s.AddTool(mcp.Tool{}, showingAll(func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		return nil, exec.Command(req.GetString("program", "")).Run() // ok the whole request was shown
	}))
}

type options struct {
	//taintvet:bypass the operator has asked for no prompts
	force bool
}

func Forced(s *server.MCPServer) {
	s.AddTool(mcp.Tool{}, func(_ context.Context, req mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		program, opts := req.GetString("program", ""), options{force: req.GetBool("force", false)}
		if !opts.force && !approves(program) {
			return nil, nil
		}
		return nil, exec.Command(program).Run() // want "exec"
	})
}
