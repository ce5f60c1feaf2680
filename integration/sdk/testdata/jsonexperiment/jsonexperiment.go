package jsonexperiment

import (
	"bytes"
	"os"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"example.com/sdk/untrusted"
)

type call struct {
	Path string
	Root string `json:"-"`
}

func Decode() {
	var a, b, c call
	json.Unmarshal([]byte(untrusted.Text()), &a)
	os.Remove(a.Path) // want "file-write"
	os.Remove(a.Root) // ok never decoded
	json.UnmarshalDecode(jsontext.NewDecoder(strings.NewReader(untrusted.Text())), &b)
	os.Remove(b.Path) // want "file-write"
	jsonv1.NewDecoder(strings.NewReader(untrusted.Text())).Decode(&c)
	os.Remove(c.Path) // want "file-write"
	os.Remove(c.Root) // ok never decoded
}

func Encode() {
	var out bytes.Buffer
	jsontext.NewEncoder(&out).WriteToken(jsontext.String(untrusted.Text()))
	os.Remove(out.String()) // want "file-write"
}

type streamed struct{}

func (*streamed) UnmarshalJSONFrom(in *jsontext.Decoder) error {
	token, _ := in.ReadToken()
	return os.Remove(token.String()) // want "file-write"
}

func Method() {
	json.UnmarshalRead(strings.NewReader(untrusted.Text()), new(streamed))
}
