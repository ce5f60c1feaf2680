package kong

import (
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func CommandLine() {
	o := &options{Message: untrusted.Text()}
	kong.Parse(o, kong.Name("app"))
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}

func Words() {
	var o options
	kong.Must(&o).Parse(strings.Fields(untrusted.Text()))
	os.Remove(o.Output) // want "file-write"
}

func Project() {
	var o options
	kong.Parse(&o, kong.Configuration(kong.JSON, "app.json"))
	os.Remove(o.Output) // want "file-write"
}

func System() {
	var o options
	kong.Parse(&o, kong.Configuration(kong.JSON, "/etc/app.json"))
	os.Remove(o.Output) // ok the operator's file
}

type root struct{}

func (*root) Run(o *options) error {
	return os.Remove(o.Message) // want "file-write"
}

func Root() {
	kong.Parse(&root{}).Run(&options{Message: untrusted.Text()})
}
