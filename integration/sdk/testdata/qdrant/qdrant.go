package qdrant

import (
	"context"
	"fmt"
	"os"

	"github.com/qdrant/go-client/qdrant"

	"example.com/sdk/untrusted"
)

func Query(ctx context.Context, c *qdrant.Client) {
	found, _ := c.Query(ctx, nil)
	os.Remove(found[0].GetPayload()["path"].GetStringValue())    // want "file-write"
	os.Remove(fmt.Sprint(found[0].GetScore(), found[0].Version)) // ok metadata
}

func Connect() {
	qdrant.NewClient(&qdrant.Config{APIKey: untrusted.Text()}) // want "http-header"
}
