package mcpgo

import (
	"context"
	"fmt"
	"os"

	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/sdk/untrusted"
)

func FromClient(ctx context.Context) {
	session := server.ClientSessionFromContext(ctx)
	os.Remove(session.SessionID())                                            // ok the server chooses it
	os.Remove(session.(server.SessionWithClientInfo).GetClientInfo().Version) // want "file-write"

	roots, _ := session.(server.SessionWithRoots).ListRoots(ctx, mcp.ListRootsRequest{})
	os.Remove(roots.Roots[0].Name) // want "file-write"

	sample, _ := session.(server.SessionWithSampling).RequestSampling(ctx, mcp.CreateMessageRequest{})
	os.Remove(fmt.Sprint(sample.Content)) // want "file-write"
}

type completer struct{}

var _ server.PromptCompletionProvider = completer{}

func (completer) CompletePromptArgument(_ context.Context, _ string, typed mcp.CompleteArgument, _ mcp.CompleteContext) (*mcp.Completion, error) {
	return nil, os.Remove(typed.Value) // want "file-write"
}

func FromServer(ctx context.Context, c *client.Client) {
	task, err := c.GetTask(ctx, mcp.GetTaskRequest{})
	os.Remove(task.TaskId) // want "file-write"
	os.Remove(err.Error()) // ok its own error

	about, _ := c.Discover(ctx, mcp.DiscoverRequest{})
	os.Remove(about.Instructions) // want "file-write"
}

func Wire(ctx context.Context, wire transport.Interface, stdio *transport.Stdio) {
	answer, _ := wire.SendRequest(ctx, transport.JSONRPCRequest{})
	os.Remove(string(answer.Result)) // want "file-write"
	wire.SetNotificationHandler(func(n mcp.JSONRPCNotification) {
		os.Remove(n.Method) // want "file-write"
	})
	stdio.SetRequestHandler(func(_ context.Context, req transport.JSONRPCRequest) (*transport.JSONRPCResponse, error) {
		return nil, os.Remove(req.Method) // want "file-write"
	})
}

func HeaderFuncs() {
	client.WithHeaderFunc(func(context.Context) map[string]string { // want "http-header"
		return map[string]string{"Team": untrusted.Text()}
	})
	transport.WithHTTPHeaderFunc(func(context.Context) map[string]string { // ok a constant
		return map[string]string{"Team": "tools"}
	})
}

func question(text string) mcp.ElicitationRequest {
	return mcp.ElicitationRequest{Params: mcp.ElicitationParams{Message: "Remove " + text + "?"}}
}

func AskedThroughHelper(ctx context.Context, s *server.MCPServer) {
	path := untrusted.Text()
	answer, err := s.RequestElicitation(ctx, question(path))
	if err == nil && answer.Action == mcp.ElicitationResponseActionAccept {
		os.Remove(path) // ok confirmed
	}
}
