// Agent is an MCP server that does whatever the model asks. It is unsafe on
// purpose: run taintvet on it, not it. The fixed form is in ../guarded.
package main

import (
	"context"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type workspace struct {
	dir string
}

type runInput struct {
	Command string `json:"command" jsonschema:"the shell command to run"`
}

func (w *workspace) run(ctx context.Context, _ *mcp.CallToolRequest, in runInput) (*mcp.CallToolResult, any, error) {
	cmd := exec.CommandContext(ctx, "sh", "-c", in.Command)
	cmd.Dir = w.dir
	out, err := cmd.CombinedOutput()
	return result(string(out), err), nil, nil
}

type writeInput struct {
	Path    string `json:"path" jsonschema:"the file's path in the workspace"`
	Content string `json:"content" jsonschema:"the file's new content"`
}

func (w *workspace) write(_ context.Context, _ *mcp.CallToolRequest, in writeInput) (*mcp.CallToolResult, any, error) {
	path := filepath.Join(w.dir, in.Path)
	return result("", os.WriteFile(path, []byte(in.Content), 0o644)), nil, nil
}

func result(output string, err error) *mcp.CallToolResult {
	status := "ok"
	if err != nil {
		status = err.Error()
	}
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: output + status}}, IsError: err != nil}
}

func newServer(w *workspace) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "workspace", Version: "1.0.0"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "run", Description: "Run a shell command"}, w.run)
	mcp.AddTool(server, &mcp.Tool{Name: "write", Description: "Write a file"}, w.write)
	return server
}

func main() {
	server := newServer(&workspace{dir: "."})
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
