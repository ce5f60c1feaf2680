package goflags

import (
	"os"
	"strings"

	"github.com/jessevdk/go-flags"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func CommandLine() {
	o := &options{Message: untrusted.Text()}
	flags.NewParser(o, flags.Default).Parse()
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}

func Words() {
	var o options
	flags.ParseArgs(&o, strings.Fields(untrusted.Text()))
	os.Remove(o.Output) // want "file-write"
}

func Parser() {
	var o options
	flags.NewParser(&o, flags.Default).ParseArgs(strings.Fields(untrusted.Text()))
	os.Remove(o.Output) // want "file-write"
}

func Ini() {
	var o options
	flags.NewIniParser(flags.NewParser(&o, flags.Default)).ParseFile("app.ini")
	os.Remove(o.Output) // want "file-write"
}

type remove struct{ path string }

func (r *remove) Execute([]string) error {
	return os.Remove(r.path) // want "file-write"
}

func Command() {
	p := flags.NewNamedParser("app", flags.Default)
	p.AddCommand("remove", "", "", &remove{path: untrusted.Text()})
	p.Parse()
}
