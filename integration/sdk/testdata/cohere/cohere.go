package cohere

import (
	"context"
	"os"

	cohere "github.com/cohere-ai/cohere-go/v2"
	"github.com/cohere-ai/cohere-go/v2/client"
	"github.com/cohere-ai/cohere-go/v2/option"

	"example.com/sdk/untrusted"
)

func Reply(ctx context.Context, c *client.Client) {
	reply, _ := c.Chat(ctx, nil)
	os.Remove(reply.Text) // want "file-write"
}

func Send(ctx context.Context) {
	c := client.NewClient(option.WithBaseURL(untrusted.Text())) // want "http-url"
	c.Chat(ctx, &cohere.ChatRequest{Message: untrusted.Text()}) // ok a prompt
}
