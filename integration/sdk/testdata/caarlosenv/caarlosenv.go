package caarlosenv

import (
	"os"

	"github.com/caarlos0/env/v11"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Environment() {
	o := &options{Message: untrusted.Text()}
	env.Parse(o)
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}

func Map() {
	var o options
	env.ParseWithOptions(&o, env.Options{Environment: map[string]string{"OUTPUT": untrusted.Text()}})
	os.Remove(o.Output) // want "file-write"
}
