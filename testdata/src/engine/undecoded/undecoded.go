// Package undecoded covers what a decoder cannot make.
package undecoded

import (
	"encoding/json"
	"os"
)

//taintvet:source llm
func model() []byte { return nil }

func TypedMap() {
	var args map[string]any
	json.Unmarshal(model(), &args)
	env, _ := args["env"].(map[string]string)
	os.Remove(env["dir"]) // ok
	nested, _ := args["env"].(map[string]any)
	os.Remove(nested["dir"].(string)) // want "file-write"
}

type session struct {
	Dir    string
	Parent *session
}

type message struct {
	Session *session `json:"-"`
	Claimed *session
	Name    func() string
}

func root(s *session) *session {
	for s.Parent != nil {
		s = s.Parent
	}
	return s
}

func Left() {
	var m message
	json.Unmarshal(model(), &m)
	os.Remove(root(m.Session).Dir) // ok
	os.Remove(m.Name())            // ok
	os.Remove(root(m.Claimed).Dir) // want "file-write"
}
