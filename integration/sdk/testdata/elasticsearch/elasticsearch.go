package elasticsearch

import (
	"context"
	"io"
	"os"
	"strconv"

	"github.com/elastic/go-elasticsearch/v9"

	"example.com/sdk/untrusted"
)

func Search(c *elasticsearch.Client) {
	found, _ := c.Search(c.Search.WithIndex("notes"))
	body, _ := io.ReadAll(found.Body)
	os.Remove(string(body))                   // want "file-write"
	os.Remove(strconv.Itoa(found.StatusCode)) // ok metadata
}

func Typed(ctx context.Context, c *elasticsearch.TypedClient) {
	found, _ := c.Search().Do(ctx)
	os.Remove(string(found.Hits.Hits[0].Source_)) // want "file-write"
}

func Connect() {
	elasticsearch.NewClient(elasticsearch.Config{Addresses: []string{untrusted.Text()}}) // want "http-url"
}
