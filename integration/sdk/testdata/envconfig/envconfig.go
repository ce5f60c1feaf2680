package envconfig

import (
	"os"

	"github.com/kelseyhightower/envconfig"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Environment() {
	o := &options{Message: untrusted.Text()}
	envconfig.Process("app", o)
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}
