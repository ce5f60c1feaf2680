package ollama

import (
	"context"
	"errors"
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

func Failure(ctx context.Context, c *api.Client) {
	err := c.Chat(ctx, nil, func(reply api.ChatResponse) error { return errors.New(reply.Message.Content) })
	os.Remove(err.Error()) // want "file-write"
	err = c.Chat(ctx, nil, func(api.ChatResponse) error { return nil })
	os.Remove(err.Error()) // ok the source's own error
}
