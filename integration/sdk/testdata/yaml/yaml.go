package yaml

import (
	"bytes"
	"os"

	"gopkg.in/yaml.v3"

	"example.com/sdk/untrusted"
)

func Encode() {
	var fed, own bytes.Buffer
	yaml.NewEncoder(&fed).Encode(untrusted.Text())
	yaml.NewEncoder(&own).Encode("cache")
	os.Remove(fed.String()) // want "file-write"
	os.Remove(own.String()) // ok a constant
}

func Decode() {
	var in struct{ Path string }
	yaml.Unmarshal([]byte(untrusted.Text()), &in)
	os.Remove(in.Path) // want "file-write"
}

type settings struct {
	Editor string `json:"-"`
	File   string `yaml:"-"`
	dir    string
}

func LeftAlone() {
	var in settings
	yaml.Unmarshal([]byte(untrusted.Text()), &in)
	os.Remove(in.Editor) // want "file-write"
	os.Remove(in.File)   // ok omitted
	os.Remove(in.dir)    // ok unexported
}

type short struct{ path string }

func (s *short) UnmarshalYAML(node *yaml.Node) error { return node.Decode(&s.path) }

func ByItself() {
	var in struct{ Target short }
	yaml.Unmarshal([]byte(untrusted.Text()), &in)
	os.Remove(in.Target.path) // want "file-write"
}
