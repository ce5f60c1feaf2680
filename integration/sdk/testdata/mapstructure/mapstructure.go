package mapstructure

import (
	"os"

	"github.com/go-viper/mapstructure/v2"

	"example.com/sdk/untrusted"
)

func Decode() {
	var fed, own struct{ Path string }
	decoder, _ := mapstructure.NewDecoder(&mapstructure.DecoderConfig{Result: &fed})
	decoder.Decode(map[string]any{"path": untrusted.Text()})
	mapstructure.Decode(map[string]any{"path": "cache"}, &own)
	os.Remove(fed.Path) // want "file-write"
	os.Remove(own.Path) // ok a constant
}
