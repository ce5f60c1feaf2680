package oldollama

import (
	"context"
	"os"

	"github.com/jmorganca/ollama/api"
)

func Generate(ctx context.Context, c *api.Client) {
	c.Generate(ctx, &api.GenerateRequest{}, func(r api.GenerateResponse) error {
		os.Remove(r.Model)           // ok metadata
		return os.Remove(r.Response) // want "file-write"
	})
}
