package chromem

import (
	"context"
	"fmt"
	"os"

	"github.com/philippgille/chromem-go"
)

func Query(ctx context.Context, c *chromem.Collection) {
	found, _ := c.QueryEmbedding(ctx, nil, 1, nil, nil)
	os.Remove(found[0].ID)                     // want "file-write"
	os.Remove(fmt.Sprint(found[0].Similarity)) // ok metadata
}
