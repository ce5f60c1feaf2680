package cbor

import (
	"bytes"
	"os"

	"github.com/fxamacker/cbor/v2"

	"example.com/sdk/untrusted"
)

func Encode() {
	var fed, own bytes.Buffer
	cbor.NewEncoder(&fed).Encode(untrusted.Text())
	cbor.NewEncoder(&own).Encode("cache")
	os.Remove(fed.String()) // want "file-write"
	os.Remove(own.String()) // ok a constant
}
