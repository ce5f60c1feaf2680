package ollama

import (
	"context"
	"os"

	"github.com/ollama/ollama/api"
)

func Chat(ctx context.Context, c *api.Client) {
	var path, model string
	c.Chat(ctx, &api.ChatRequest{}, func(reply api.ChatResponse) error {
		path, model = reply.Message.Content, reply.Model
		return nil
	})
	os.Remove(path)  // want "file-write"
	os.Remove(model) // ok metadata
}
