package defaults

import (
	"os"

	"github.com/creasty/defaults"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Set() {
	o := &options{Message: untrusted.Text()}
	defaults.Set(o)
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}
