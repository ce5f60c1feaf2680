package oauth2

import (
	"context"
	"net/http"

	"golang.org/x/oauth2"
	_ "golang.org/x/oauth2/clientcredentials"
	_ "golang.org/x/oauth2/jwt"

	"example.com/sdk/untrusted"
)

func Exchange(ctx context.Context, req *http.Request) {
	config := oauth2.Config{Endpoint: oauth2.Endpoint{TokenURL: untrusted.Text()}} // want "http-url"
	token, _ := config.Exchange(ctx, untrusted.Text())
	req.Header.Set("Authorization", "Bearer "+token.AccessToken) // ok a token is meant to be sent back
}
