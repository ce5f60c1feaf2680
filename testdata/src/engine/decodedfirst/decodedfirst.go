// Package decodedfirst covers an MCP server that decodes the params before it calls its dispatcher.
package decodedfirst

import (
	"encoding/json"
	"os"
)

//taintvet:source llm
func source() string { return "" }

type request struct {
	Method string
	Params json.RawMessage
}

type call struct{ Path string }

type server struct{ dir string }

func (s *server) Serve() {
	var req request
	json.NewDecoder(os.Stdin).Decode(&req)
	var c call
	json.Unmarshal(req.Params, &c)
	s.dispatch(req.Method, c, "cache")
}

func (s *server) dispatch(method string, c call, own string) {
	switch method {
	case "tools/call":
		os.Remove(c.Path) // want "file-write"
		os.Remove(own)
		os.Remove(s.dir)
	}
}

func Whole() {
	var req request
	json.NewDecoder(os.Stdin).Decode(&req)
	var c call
	json.Unmarshal(req.Params, &c)
	route(&req, c)
}

func route(req *request, c call) {
	if req.Method == "tools/call" {
		os.Remove(c.Path) // want "file-write"
	}
}

func Other() {
	var req request
	json.NewDecoder(os.Stdin).Decode(&req)
	var c call
	json.Unmarshal(req.Params, &c)
	local(req.Method, c)
}

func local(method string, c call) {
	if method == "cache/clear" {
		os.Remove(c.Path)
	}
}

func ByValue() {
	var req request
	json.NewDecoder(os.Stdin).Decode(&req)
	var c call
	json.Unmarshal(req.Params, &c)
	answer(req, c)
}

func answer(req request, c call) {
	if req.Method == "tools/call" {
		os.Remove(c.Path) // want "file-write"
	}
}
