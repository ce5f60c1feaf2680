package mcpgo

import (
	"context"
	"os"
	"os/exec"

	"github.com/mark3labs/mcp-go/client/transport"
)

func SignIn(ctx context.Context, handler *transport.OAuthHandler) {
	page, _ := handler.GetAuthorizationURL(ctx, "state", "challenge")
	exec.Command("xdg-open", page).Run()  // want "exec"
	os.Remove(handler.GetExpectedState()) // ok the client chooses it
}
