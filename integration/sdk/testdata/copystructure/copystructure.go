package copystructure

import (
	"os"

	"github.com/mitchellh/copystructure"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Value() {
	from := options{Message: untrusted.Text()}
	to := copystructure.Must(copystructure.Copy(from)).(options)
	os.Remove(to.Output)  // ok another field
	os.Remove(to.Message) // want "file-write"
}
