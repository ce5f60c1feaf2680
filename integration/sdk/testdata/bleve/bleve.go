package bleve

import (
	"fmt"
	"os"

	"github.com/blevesearch/bleve/v2"

	"example.com/sdk/untrusted"
)

func Search(index bleve.Index) {
	found, _ := index.Search(nil)
	os.Remove(found.Hits[0].Fields["path"].(string))        // want "file-write"
	os.Remove(fmt.Sprint(found.Total, found.Hits[0].Score)) // ok metadata
}

func Open() {
	bleve.Open(untrusted.Text()) // want "file-read"
}
