package milvussdk

import (
	"context"
	"fmt"
	"os"

	"github.com/milvus-io/milvus-sdk-go/v2/client"
	"github.com/milvus-io/milvus-sdk-go/v2/entity"
)

func Search(ctx context.Context, c client.Client) {
	found, _ := c.Search(ctx, "notes", nil, "", []string{"path"}, nil, "vector", entity.L2, 1, nil)
	path, _ := found[0].Fields.GetColumn("path").GetAsString(0)
	os.Remove(path)                        // want "file-write"
	os.Remove(fmt.Sprint(found[0].Scores)) // ok metadata
}
