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
