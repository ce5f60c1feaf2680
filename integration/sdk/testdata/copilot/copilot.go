package copilot

import (
	"context"
	"os"

	copilot "github.com/github/copilot-sdk/go"

	"example.com/sdk/untrusted"
)

type params struct{ Path string }

func Tool() copilot.Tool {
	return copilot.DefineTool("remove", "", func(p params, call copilot.ToolInvocation) (string, error) {
		os.Remove(call.SessionID)    // ok metadata
		return "", os.Remove(p.Path) // want "file-write"
	})
}

func Send(ctx context.Context, s *copilot.Session) {
	s.SendAndWait(ctx, copilot.MessageOptions{Prompt: untrusted.Text()}) // ok a prompt
}

func Connect() {
	copilot.NewClient(&copilot.ClientOptions{GitHubToken: untrusted.Text()})                               // want "http-header"
	copilot.NewClient(&copilot.ClientOptions{Connection: copilot.StdioConnection{Path: untrusted.Text()}}) // want "exec"
	copilot.NewClient(&copilot.ClientOptions{Connection: copilot.URIConnection{URL: untrusted.Text()}})    // want "http-url"
}
