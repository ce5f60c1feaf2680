package acp

import (
	"context"
	"os"
	"os/exec"

	"github.com/spachava753/acp-sdk/acp"

	"example.com/sdk/untrusted"
)

type agent struct {
	conn *acp.AgentConnection
	last string
}

func Serve(ctx context.Context) {
	near, far := acp.NewInMemoryTransports()
	go acp.Connect(ctx, near, editor{})
	acp.RunAgent(ctx, far, func(conn *acp.AgentConnection) any { return &agent{conn: conn, last: untrusted.Text()} })
}

func (a *agent) NewSession(ctx context.Context, req *acp.NewSessionRequest) (*acp.NewSessionResponse, error) {
	a.conn.SessionUpdate(ctx, &acp.SessionNotification{SessionID: acp.SessionId(untrusted.Text())})
	os.ReadDir(req.Cwd) // ok the editor's directory, not what was sent to it
	os.ReadDir(a.last)  // want "file-read"
	return nil, nil
}

func (a *agent) Tools(ctx context.Context) {
	a.conn.CreateTerminal(ctx, &acp.CreateTerminalRequest{Command: "sh", Args: []string{"-c", untrusted.Text()}}) // want "exec"
	a.conn.WriteTextFile(ctx, &acp.WriteTextFileRequest{Path: untrusted.Text()})                                  // want "file-write"
	a.conn.WriteTextFile(ctx, &acp.WriteTextFileRequest{Path: "notes.txt", Content: "done"})                      // ok constants
	file, _ := a.conn.ReadTextFile(ctx, &acp.ReadTextFileRequest{Path: "TASK.md"})
	exec.Command(file.Content).Run() // want "exec"
}

type editor struct{}

func (editor) ReadTextFile(_ context.Context, req *acp.ReadTextFileRequest) (*acp.ReadTextFileResponse, error) {
	_, err := os.ReadFile(req.Path) // want "file-read"
	return nil, err
}

func (editor) WriteTextFile(_ context.Context, req *acp.WriteTextFileRequest) (*acp.WriteTextFileResponse, error) {
	return nil, os.Remove(req.Path) // want "file-write"
}
