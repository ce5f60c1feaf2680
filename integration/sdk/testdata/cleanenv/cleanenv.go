package cleanenv

import (
	"os"

	"github.com/ilyakaznacheev/cleanenv"

	"example.com/sdk/untrusted"
)

type options struct{ Message, Output string }

func Environment() {
	o := &options{Message: untrusted.Text()}
	cleanenv.ReadEnv(o)
	os.Remove(o.Output)  // ok another field
	os.Remove(o.Message) // want "file-write"
}

func Project() {
	var o options
	cleanenv.ReadConfig("app.yaml", &o)
	os.Remove(o.Output) // want "file-write"
}

func System() {
	var o options
	cleanenv.ReadConfig("/etc/app.yaml", &o)
	os.Remove(o.Output) // ok the operator's file
}
