// Guarded is the MCP server of ../agent, fixed with package guard: a person
// confirms each command, and written paths stay in the workspace.
//
// Standard input carries the protocol, so there is no terminal to ask on. Set
// APPROVAL_TOKEN to take approvals over HTTP; without it, no command runs.
package main

import (
	"context"
	"flag"
	"log"
	"net/http"
	"os"
	"os/exec"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/taintvet/taintvet/guard"
)

type workspace struct {
	root *os.Root
	gate *guard.Gate
}

type runInput struct {
	Command string `json:"command" jsonschema:"the shell command to run"`
}

func (w *workspace) run(ctx context.Context, _ *mcp.CallToolRequest, in runInput) (*mcp.CallToolResult, any, error) {
	command, err := guard.ConfirmValue(ctx, w.gate, "run a shell command",
		guard.Taint(in.Command, guard.FromMCP("workspace", "run", "")))
	if err != nil {
		return nil, nil, err // the model reads "user_rejected: ..."
	}
	cmd := exec.CommandContext(ctx, "sh", "-c", command)
	cmd.Dir = w.root.Name()
	out, err := cmd.CombinedOutput()
	return result(string(out), err), nil, nil
}

type writeInput struct {
	Path    string `json:"path" jsonschema:"the file's path in the workspace"`
	Content string `json:"content" jsonschema:"the file's new content"`
}

func (w *workspace) write(_ context.Context, _ *mcp.CallToolRequest, in writeInput) (*mcp.CallToolResult, any, error) {
	path, err := guard.ConfinePath(w.gate, w.root, in.Path)
	if err != nil {
		return nil, nil, err
	}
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
	addr := flag.String("approvals", "127.0.0.1:8787", "where to take approvals, if APPROVAL_TOKEN is set")
	flag.Parse()

	gate := &guard.Gate{}
	if token := os.Getenv("APPROVAL_TOKEN"); token != "" {
		os.Unsetenv("APPROVAL_TOKEN") // or every command would inherit it
		prompter := &guard.HTTPPrompter{Token: token, Details: true}
		gate.Prompter = prompter
		approvals := &http.Server{Addr: *addr, Handler: prompter, ReadHeaderTimeout: 10 * time.Second}
		go func() { log.Fatal(approvals.ListenAndServe()) }()
	}

	root, err := os.OpenRoot(".")
	if err != nil {
		log.Fatal(err)
	}
	server := newServer(&workspace{root: root, gate: gate})
	if err := server.Run(context.Background(), &mcp.StdioTransport{}); err != nil {
		log.Fatal(err)
	}
}
