package xxhash

import (
	"fmt"
	"os"

	"github.com/cespare/xxhash/v2"
	"github.com/zeebo/xxh3"

	"example.com/sdk/untrusted"
)

func Hash() {
	text := untrusted.Text()
	os.Remove(fmt.Sprint(xxhash.Sum64String(text), xxh3.HashString(text))) // ok hashes
	os.Remove(fmt.Sprint(xxhash.Sum64String(text), text))                  // want "file-write"
}
