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

func Arguments(ctx context.Context, c *api.Client) {
	c.Chat(ctx, nil, func(reply api.ChatResponse) error {
		path, _ := reply.Message.ToolCalls[0].Function.Arguments.Get("path")
		return os.Remove(path.(string)) // want "file-write"
	})
	own := api.NewToolCallFunctionArguments()
	own.Set("path", "cache")
	os.Remove(own.ToMap()["path"].(string)) // ok a constant
}

func Fetch(ctx context.Context, c *api.Client) {
	page, _ := c.WebFetchExperimental(ctx, &api.WebFetchRequest{URL: "https://example.com/"})
	os.Remove(page.Content) // want "file-write"
}
