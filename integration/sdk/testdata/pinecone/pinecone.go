package pinecone

import (
	"context"
	"fmt"
	"os"

	"github.com/pinecone-io/go-pinecone/v5/pinecone"
)

func Query(ctx context.Context, index *pinecone.IndexConnection) {
	found, _ := index.QueryByVectorValues(ctx, nil)
	match := found.Matches[0]
	os.Remove(match.Vector.Metadata.Fields["path"].GetStringValue()) // want "file-write"
	os.Remove(fmt.Sprint(match.Score, match.Vector.Values))          // ok metadata
}

func Search(ctx context.Context, index *pinecone.IndexConnection) {
	found, _ := index.SearchRecords(ctx, nil)
	hit := found.Result.Hits[0]
	os.Remove(hit.Fields["path"].(string)) // want "file-write"
	os.Remove(fmt.Sprint(hit.Score))       // ok metadata
}

func Fetch(ctx context.Context, index *pinecone.IndexConnection) {
	found, _ := index.FetchVectors(ctx, []string{"id"})
	os.Remove(found.Vectors["id"].Metadata.AsMap()["path"].(string)) // want "file-write"
}
