package weaviate

import (
	"context"
	"fmt"
	"os"

	"github.com/weaviate/weaviate-go-client/v5/weaviate"

	"example.com/sdk/untrusted"
)

func Search(ctx context.Context, c *weaviate.Client) {
	found, _ := c.GraphQL().Get().WithClassName("Note").Do(ctx)
	os.Remove(fmt.Sprint(found.Data["Get"])) // want "file-write"
}

func Index(ctx context.Context, c *weaviate.Client) {
	c.Data().Creator().WithProperties(untrusted.Text()).Do(ctx) // ok stored, not obeyed
}
