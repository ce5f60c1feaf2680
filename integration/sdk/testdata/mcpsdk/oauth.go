package mcpsdk

import (
	"context"
	"os/exec"

	"github.com/modelcontextprotocol/go-sdk/auth"
	_ "github.com/modelcontextprotocol/go-sdk/auth/extauth"
)

func SignIn() {
	auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		AuthorizationCodeFetcher: func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
			return nil, exec.Command("xdg-open", args.URL).Run() // want "exec"
		},
	})
}
