package uuid

import (
	"os"

	"github.com/google/uuid"

	"example.com/sdk/untrusted"
)

func Parse() {
	text := untrusted.Text()
	id, _ := uuid.Parse(text)
	os.Remove(id.String()) // ok hex digits and dashes
	os.Remove(text)        // want "file-write"
}
