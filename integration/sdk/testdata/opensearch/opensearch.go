package opensearch

import (
	"context"
	"os"
	"strings"

	"github.com/opensearch-project/opensearch-go/v4"
	"github.com/opensearch-project/opensearch-go/v4/opensearchapi"

	"example.com/sdk/untrusted"
)

func Search(ctx context.Context, client *opensearchapi.Client) {
	client.Index(ctx, opensearchapi.IndexReq{Index: "notes", Body: strings.NewReader(untrusted.Text())}) // ok a body
	found, _ := client.Search(ctx, &opensearchapi.SearchReq{Indices: []string{"notes"}})
	os.Remove(string(found.Hits.Hits[0].Source)) // want "file-write"
	one, _ := client.Document.Get(ctx, opensearchapi.DocumentGetReq{Index: "notes", DocumentID: "1"})
	os.Remove(string(one.Source)) // want "file-write"
}

func Address() {
	opensearch.NewClient(opensearch.Config{Addresses: []string{untrusted.Text()}}) // want "http-url"
}
