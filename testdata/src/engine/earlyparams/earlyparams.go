// Package earlyparams covers a server that decodes a request's params before it tests the method.
package earlyparams

import (
	"encoding/json"
	"os"
)

type request struct {
	Method string
	Params json.RawMessage
	Log    string
}

type params struct{ File string }

func InPlace() {
	var r request
	var p params
	json.NewDecoder(os.Stdin).Decode(&r)
	json.Unmarshal(r.Params, &p)
	switch r.Method {
	case "ping":
		os.Remove(r.Log) // ok
	case "tools/call":
		os.Remove(p.File) // want "file-write"
	}
}

func decode(r request) (p params) {
	json.Unmarshal(r.Params, &p)
	return p
}

func ByValue(r request) {
	if p := decode(r); r.Method == "tools/call" {
		os.Remove(p.File) // want "file-write"
	}
}

func (r *request) decode(into any) { json.Unmarshal(r.Params, into) }

func ByPointer() {
	var r *request
	var p params
	json.NewDecoder(os.Stdin).Decode(&r)
	if r.decode(&p); r.Method == "resources/read" {
		os.Remove(p.File) // want "file-write"
	}
}

func Untyped() {
	var r map[string]any
	json.NewDecoder(os.Stdin).Decode(&r)
	p, _ := r["params"].(map[string]any)
	if method, _ := r["method"].(string); method == "tools/call" {
		os.Remove(p["file"].(string)) // want "file-write"
	}
}

func OtherProtocol(r request) {
	if p := decode(r); r.Method == "build" {
		os.Remove(p.File) // ok
	}
}

func OtherRequest(r, own request) {
	if p := decode(own); r.Method == "tools/call" {
		os.Remove(p.File) // ok
	}
}
