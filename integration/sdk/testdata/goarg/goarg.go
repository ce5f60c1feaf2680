package goarg

import (
	"os"
	"strings"

	"github.com/alexflint/go-arg"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func CommandLine() {
	o := &options{Message: untrusted.Text()}
	arg.MustParse(o)
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}

func Words() {
	var o options
	p, _ := arg.NewParser(arg.Config{}, &o)
	p.Parse(strings.Fields(untrusted.Text()))
	os.Remove(o.Output) // want "file-write"
}
