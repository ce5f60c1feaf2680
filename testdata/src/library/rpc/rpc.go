// Package rpc covers a server that speaks MCP with no library.
package rpc

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
)

type session struct{ root string }

type request struct {
	Method  string
	Params  json.RawMessage
	Session *session
}

type call struct {
	Name      string
	Arguments map[string]string
}

func Serve() {
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		r := request{Session: &session{root: "work"}}
		json.Unmarshal(lines.Bytes(), &r)
		handle(&r)
	}
}

func handle(r *request) {
	switch r.Method {
	case "initialize":
		os.MkdirAll(r.Session.root, 0o700) // ok
	case "tools/call":
		var c call
		json.Unmarshal(r.Params, &c)
		exec.Command("sh", "-c", c.Arguments["line"]).Run() // want "exec"
		os.Remove(r.Session.root)                           // ok
		if name := c.Arguments["file"]; filepath.IsLocal(name) {
			os.Remove(name) // ok
		}
	}
}

func Unnamed() {
	var r struct {
		Method string
		Params struct{ URI string }
	}
	json.NewDecoder(os.Stdin).Decode(&r)
	if r.Method != "resources/read" {
		return
	}
	os.Remove(r.Params.URI) // want "file-write"
}

func Untyped() {
	var r map[string]any
	json.NewDecoder(os.Stdin).Decode(&r)
	if method, _ := r["method"].(string); "tools/call" == method {
		params := r["params"].(map[string]any)
		os.Remove(params["arguments"].(map[string]any)["file"].(string)) // want "file-write"
	}
}

func OtherProtocol() {
	var r request
	json.NewDecoder(os.Stdin).Decode(&r)
	if r.Method == "build" {
		os.Remove(string(r.Params)) // ok
	}
}

func Apart(method string, params []byte, log string) {
	switch method {
	case "ping":
		os.Remove(log) // ok
	case "tools/call":
		var c call
		json.Unmarshal(params, &c)
		os.Remove(c.Arguments["file"]) // want "file-write"
	}
}
