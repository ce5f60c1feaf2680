// Package omitted covers the fields that a decoder leaves alone (P4).
package omitted

import (
	"encoding/json"
	"encoding/xml"
	"os"
	"strings"
)

//taintvet:source llm
func model() []byte { return nil }

type (
	config struct {
		Name    string
		Token   string `json:"-" xml:"token"`
		Dash    string `json:"-,"`
		dir     string
		Next    *place
		hidden  *place
		Places  map[string]place
		Custom  custom
		Extra   any
		Wrapped box[place]
		base
	}
	place struct {
		Path string
		root string
	}
	base       struct{ Shared string }
	box[T any] struct{ Value T }
	custom     struct {
		text  string
		Inner place
	}
)

func (c *custom) UnmarshalJSON(data []byte) error {
	c.text, c.Inner.root = string(data), string(data)
	return nil
}

func load[T any](v T) T {
	json.Unmarshal(model(), &v)
	return v
}

func Decoded() {
	c := load(config{dir: "d", hidden: &place{}})
	os.Remove(c.Name)               // want "file-write"
	os.Remove(c.Token)              // ok
	os.Remove(c.Dash)               // want "file-write"
	os.Remove(c.dir)                // ok
	os.Remove(c.Next.Path)          // want "file-write"
	os.Remove(c.Next.root)          // ok
	os.Remove(c.hidden.Path)        // ok
	os.Remove(c.Places["a"].Path)   // want "file-write"
	os.Remove(c.Places["a"].root)   // ok
	os.Remove(c.Custom.text)        // want "file-write"
	os.Remove(c.Custom.Inner.root)  // want "file-write"
	os.Remove(c.Extra.(string))     // want "file-write"
	os.Remove(c.Wrapped.Value.Path) // want "file-write"
	os.Remove(c.Wrapped.Value.root) // ok
	os.Remove(c.Shared)             // want "file-write"
}

func OtherTags() {
	var c config
	xml.Unmarshal(model(), &c)
	os.Remove(c.Token) // want "file-write"
}

func SetByHand() {
	c := new(config)
	json.NewDecoder(strings.NewReader(string(model()))).Decode(c)
	os.Remove(c.dir) // ok
	c.dir = c.Name
	os.Remove(c.dir) // want "file-write"
}

type plain config

func Converted() {
	var c config
	json.Unmarshal(model(), (*plain)(&c))
	os.Remove(c.Name) // want "file-write"
}

type retagged struct {
	Path string `json:"-"`
	root string
}

// The tags of the type that the decoder is given count.
func Retagged() {
	var r retagged
	json.Unmarshal(model(), (*place)(&r))
	os.Remove(r.Path) // want "file-write"
}

type method struct{ Path, root string }

type itself method

func (v *itself) UnmarshalJSON(data []byte) error {
	v.root = string(data)
	return nil
}

func ConvertedToDecoder() {
	var m method
	json.Unmarshal(model(), (*itself)(&m))
	os.Remove(m.root) // want "file-write"
}
