// Package jsontext covers JSON's tokens and raw values, which json.RawMessage now names too (P1, C2).
package jsontext

import (
	"bytes"
	"encoding/json"
	"encoding/json/jsontext"
	"fmt"
	"os"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(question string) bool { return question == "" }

//taintvet:sink side-effect
func restart() {}

func Read() {
	dec := jsontext.NewDecoder(strings.NewReader(model()))
	for dec.PeekKind() != ']' {
		restart() // ok as with More
		token, _ := dec.ReadToken()
		value, _ := dec.ReadValue()
		text, _ := jsontext.AppendUnquote(nil, value)
		os.Remove(token.Clone().String())         // want "file-write"
		os.Remove(string(text))                   // want "file-write"
		os.Remove(dec.StackPointer().LastToken()) // want "file-write"
		os.Remove(string(dec.UnreadBuffer()))     // want "file-write"
	}
}

func Reread() {
	var dec jsontext.Decoder
	dec.Reset(strings.NewReader(model()))
	first, _ := dec.ReadValue()
	os.Remove(string(first)) // want "file-write"
}

func Write() {
	var first, second, third bytes.Buffer
	enc := jsontext.NewEncoder(&first)
	enc.WriteToken(jsontext.String(model()))
	var again jsontext.Encoder
	again.Reset(&second)
	again.WriteValue(jsontext.Value(model()))
	jsontext.NewEncoder(&third).WriteToken(jsontext.String("fixed"))
	os.Remove(first.String())  // want "file-write"
	os.Remove(second.String()) // want "file-write"
	os.Remove(third.String())  // ok
}

func Raw() {
	var raw json.RawMessage
	var value jsontext.Value
	raw.UnmarshalJSON([]byte(model()))
	value.UnmarshalJSON([]byte(model()))
	value.Compact()
	os.Remove(raw.String())          // want "file-write"
	os.Remove(string(value.Clone())) // want "file-write"
}

func Shown() {
	raw := json.RawMessage(model())
	var call struct{ Path string }
	json.Unmarshal(raw, &call)
	pretty := raw.Clone()
	pretty.Indent()
	formatted, _ := jsontext.AppendFormat(nil, raw, jsontext.Multiline(true))
	quoted, _ := jsontext.AppendQuote(nil, call.Path)
	again, _ := raw.MarshalJSON()
	switch {
	case ask(raw.String()):
		os.Remove(call.Path) // ok
	case ask(fmt.Sprintf("run %s", raw)):
		os.Remove(call.Path) // ok
	case ask(string(pretty)):
		os.Remove(call.Path) // ok
	case ask(string(formatted)):
		os.Remove(call.Path) // ok
	case ask(string(quoted)):
		os.Remove(call.Path) // ok
	case ask(string(again)):
		os.Remove(call.Path) // ok
	case ask(raw.Kind().String()):
		os.Remove(call.Path) // want "file-write"
	}
}
