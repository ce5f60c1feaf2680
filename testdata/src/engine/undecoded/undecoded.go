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

type envelope struct {
	Inner *message
	State *state
}

type state struct {
	Name string
	env  map[string]string
}

type other struct{ Note string }

func decodeAny(targets ...any) {
	for _, target := range targets {
		json.Unmarshal(model(), target)
	}
}

func Nested() {
	var e envelope
	decodeAny(&e, new(other))
	os.Remove(e.State.env["dir"])        // ok
	os.Remove(root(e.Inner.Session).Dir) // ok
	os.Remove(e.State.Name)              // want "file-write"
	os.Remove(root(e.Inner.Claimed).Dir) // want "file-write"
}

type table struct{ rows map[string]row }

type row struct{ Dir, Title string }

func (t *table) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &t.rows) }

type document struct{ Table *table }

func StoredLater(saved []byte) {
	var doc document
	json.Unmarshal(saved, &doc)
	go func() { doc.Table.rows["new"] = row{Title: string(model())} }()
	os.Remove(doc.Table.rows["old"].Dir)   // ok
	os.Remove(doc.Table.rows["new"].Title) // want "file-write"
}

type restorer interface{ restore(from string) string }

func restored(into any, from string) string {
	if r, ok := into.(restorer); ok {
		return r.restore(from)
	}
	return ""
}

func NoMethods() {
	os.Remove(restored(new(string), string(model()))) // ok
}
