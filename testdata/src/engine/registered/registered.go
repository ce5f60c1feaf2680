// Package registered covers a hand-written server that finds a request's handler by its method (S1).
package registered

import (
	"context"
	"encoding/json"
	"os"
)

type request struct {
	Method string
	Params json.RawMessage
}

type server struct {
	log      string
	handlers map[string]func(context.Context, json.RawMessage)
}

func (s *server) handle(method string, handler func(context.Context, json.RawMessage)) {
	s.handlers[method] = handler
}

func (s *server) read(_ context.Context, params json.RawMessage) {
	os.ReadFile(string(params)) // want "file-read"
	os.Remove(s.log)            // ok
}

func Serve(log string) {
	s := &server{log, map[string]func(context.Context, json.RawMessage){}}
	s.handle("resources/read", s.read)
	s.handle("tools/call", func(_ context.Context, params json.RawMessage) {
		var call struct{ Arguments map[string]string }
		json.Unmarshal(params, &call)
		os.Remove(call.Arguments["path"]) // want "file-write"
	})
	s.handle("ping", func(_ context.Context, params json.RawMessage) {
		os.Remove(string(params)) // ok
	})
}

var table = map[string]func(*server, *request){"tools/call": call}

func call(s *server, r *request) {
	os.Remove(string(r.Params)) // want "file-write"
	os.Remove(s.log)            // ok
}
