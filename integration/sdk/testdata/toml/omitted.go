package toml

import (
	"os"

	"github.com/pelletier/go-toml/v2"

	"example.com/sdk/untrusted"
)

type settings struct {
	Editor string
	File   string `toml:"-"`
}

func LeftAlone() {
	var in settings
	toml.Unmarshal([]byte(untrusted.Text()), &in)
	os.Remove(in.Editor) // want "file-write"
	os.Remove(in.File)   // ok omitted
}
