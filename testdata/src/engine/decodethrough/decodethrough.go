// Package decodethrough covers what a decoder reaches through the pointers that are there already (P1, P7).
package decodethrough

import (
	"encoding/json"
	"os"
)

//taintvet:source llm
func model() []byte { return nil }

type task struct{ Path string }

func decode(out any) { json.Unmarshal(model(), out) }

func (t *task) load() { json.Unmarshal(model(), &t) }

func Receiver() {
	var t task
	t.load()
	os.Remove(t.Path) // want "file-write"
}

func fill(m map[string]string) { decode(&m) }

func Map() {
	m := map[string]string{}
	fill(m)
	os.Remove(m["a"]) // want "file-write"
}

func Envelope() {
	var inside, beside task
	e := struct {
		Data any
		kept *task
	}{&inside, &beside}
	decode(&e)
	os.Remove(inside.Path) // want "file-write"
	os.Remove(beside.Path) // ok the field is not exported
}

func Embedded() {
	type alias task
	var t task
	json.Unmarshal(model(), &struct{ *alias }{(*alias)(&t)})
	os.Remove(t.Path) // want "file-write"
}

var standard = &task{"notes.txt"}

func SetAfterwards() {
	var e struct{ Task *task }
	if decode(&e); e.Task == nil {
		e.Task = standard
	}
	os.Remove(standard.Path) // ok
}

func SetInstead(cached bool) {
	var t *task
	if cached {
		t = standard
	} else {
		decode(&t)
	}
	println(t)
	os.Remove(standard.Path) // ok
}
