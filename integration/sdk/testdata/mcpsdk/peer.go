package mcpsdk

import (
	"context"
	"fmt"
	"net/http"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/sdk/untrusted"
)

func ClientName(s *mcp.ServerSession) {
	os.Remove(s.InitializeParams().ClientInfo.Version) // want "file-write"
}

func Receiving(_ context.Context, method string, req mcp.Request) (mcp.Result, error) {
	os.Remove(req.GetSession().ID())                   // ok the server chooses it
	return nil, os.Remove(fmt.Sprint(req.GetParams())) // want "file-write"
}

func Sending(c *mcp.Client) {
	c.AddSendingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, _ mcp.Request) (mcp.Result, error) {
			answer, err := next(ctx, method, nil)
			os.Remove(answer.(*mcp.ReadResourceResult).Contents[0].Text) // want "file-write"
			return answer, err
		}
	})
}

func question(text string) *mcp.ElicitParams {
	return &mcp.ElicitParams{Message: "Remove " + text + "?"}
}

func AskedThroughHelper(ctx context.Context, s *mcp.ServerSession) {
	path := untrusted.Text()
	answer, err := s.Elicit(ctx, question(path))
	if err == nil && answer.Action == "accept" {
		os.Remove(path) // ok confirmed
	}
}

func accepts(ctx context.Context, s *mcp.ServerSession, params *mcp.ElicitParams) bool {
	answer, err := s.Elicit(ctx, params)
	return err == nil && answer.Action == "accept"
}

func AskedThroughWrapper(ctx context.Context, s *mcp.ServerSession) {
	path := untrusted.Text()
	if accepts(ctx, s, &mcp.ElicitParams{Message: path}) {
		os.Remove(path) // ok confirmed
	}
}

func Discovered(ctx context.Context, s *mcp.ClientSession) {
	about, err := s.Discover(ctx, nil)
	os.Remove(about.Instructions) // want "file-write"
	os.Remove(err.Error())        // ok its own error
}

func Elicited(ctx context.Context, s *mcp.ClientSession) {
	_, err := s.CallTool(ctx, nil)
	asked, _, _ := mcp.ParseURLElicitationRequiredError(err)
	http.Get(asked[0].URL)    // want "http-url"
	fmt.Println(asked[0].URL) // ok only shown
}

type team struct{}

func Summary() *mcp.StreamableHTTPOptions {
	return &mcp.StreamableHTTPOptions{OnRequestSummary: func(ctx context.Context, seen mcp.StreamableHTTPRequestSummary) {
		os.Remove(seen.Method)                   // want "file-write"
		os.Remove(fmt.Sprint(ctx.Value(team{}))) // ok the server's own context
	}}
}
