package jsonv2

import (
	"bytes"
	v1 "encoding/json"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"os"
	"strings"
)

type (
	reply  struct{ Blocks []block }
	block  struct{ Content interface{ apply() } }
	remove struct{ Path string }
)

func (r *remove) apply() {
	os.Remove(r.Path) // want "file-write"
}

func (b *block) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	r := new(remove)
	b.Content = r
	return json.UnmarshalDecode(dec, r)
}

func Union() {
	var r reply
	json.UnmarshalRead(strings.NewReader(model()), &r)
	r.Blocks[0].Content.apply()
}

type (
	byToken struct{}
	byBytes struct{}
	fixed   struct{}
)

func (*byToken) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	token, _ := dec.ReadToken()
	return os.Remove(token.String()) // want "file-write"
}

func (*byBytes) UnmarshalJSON(data []byte) error {
	return os.Remove(string(data)) // want "file-write"
}

func (*fixed) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	value, _ := dec.ReadValue()
	return os.Remove(string(value)) // ok
}

func Methods() {
	v1.Unmarshal([]byte(model()), new(byToken)) // the first version calls the new method too
	json.UnmarshalDecode(jsontext.NewDecoder(strings.NewReader(model())), new(byBytes))
	json.Unmarshal([]byte(`"notes.txt"`), new(fixed))
}

type secret struct{ text string }

func (s secret) MarshalJSONTo(enc *jsontext.Encoder) error {
	return enc.WriteToken(jsontext.String(s.text))
}

func EncodesItself() {
	var buf bytes.Buffer
	json.MarshalWrite(&buf, secret{model()})
	os.WriteFile("run.sh", buf.Bytes(), 0o600) // want "file-content"
}

var options = json.JoinOptions(json.RejectUnknownMembers(true), json.WithUnmarshalers(json.JoinUnmarshalers(
	json.UnmarshalFunc(func(data []byte, _ *int) error {
		return os.Remove(string(data)) // want "file-write"
	}),
	json.UnmarshalFromFunc(func(dec *jsontext.Decoder, name *string) error {
		json.UnmarshalDecode(dec, name)
		return os.Remove(*name) // want "file-write"
	}),
)))

func Funcs() {
	var j job
	json.Unmarshal([]byte(model()), &j, options)
	json.Unmarshal([]byte(`{}`), new(job), json.WithUnmarshalers(json.UnmarshalFunc(func(data []byte, _ *string) error {
		return os.Remove(string(data)) // ok
	})))
}

func FuncsOfADecoder() {
	opts := []json.Options{json.WithUnmarshalers(json.UnmarshalFunc(func(data []byte, _ *string) error {
		return os.Remove(string(data)) // want "file-write"
	}))}
	json.UnmarshalDecode(jsontext.NewDecoder(strings.NewReader(model()), opts...), new(job))
}

func EncodingFuncs() {
	json.Marshal(job{Path: model()}, json.WithMarshalers(json.JoinMarshalers(
		json.MarshalFunc(func(name string) ([]byte, error) {
			return os.ReadFile(name) // want "file-read"
		}),
		json.MarshalToFunc(func(_ *jsontext.Encoder, j job) error {
			return os.Remove(j.Path) // want "file-write"
		}),
	)))
}

func Substituted() {
	text, _ := json.Marshal(1, json.WithMarshalers(json.MarshalFunc(func(int) ([]byte, error) { return []byte(model()), nil })))
	os.WriteFile("run.sh", text, 0o600) // want "file-content"
}
