package milvus

import (
	"context"
	"fmt"
	"os"

	"github.com/milvus-io/milvus/client/v2/milvusclient"
)

func Search(ctx context.Context, c *milvusclient.Client) {
	found, _ := c.Search(ctx, nil)
	path, _ := found[0].GetColumn("path").GetAsString(0)
	os.Remove(path)                        // want "file-write"
	os.Remove(fmt.Sprint(found[0].Scores)) // ok metadata
}
