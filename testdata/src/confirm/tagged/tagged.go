// Package tagged covers a prompt that encodes a struct whose tag hides a field (C2).
package tagged

import (
	"encoding/json"
	"os"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(question string) bool { return question == "" }

func Anonymous() {
	j := struct {
		Shown  string
		Hidden string `json:"-"`
	}{model(), model()}
	if text, _ := json.Marshal(j); ask(string(text)) {
		os.Remove(j.Shown)  // ok
		os.Remove(j.Hidden) // want "file-write"
	}
}

func Local() {
	type job struct {
		Shown  string `yaml:"-"`
		Hidden string `json:"-"`
	}
	j := job{model(), model()}
	if text, _ := json.Marshal(j); ask(string(text)) {
		os.Remove(j.Shown)  // ok
		os.Remove(j.Hidden) // want "file-write"
	}
}

type decoded struct {
	Shown  string
	Hidden string `json:"-"`
}

func (*decoded) UnmarshalJSON([]byte) error { return nil }

func DecodesItself() {
	j := decoded{model(), model()}
	if text, _ := json.Marshal(j); ask(string(text)) {
		os.Remove(j.Shown)  // ok
		os.Remove(j.Hidden) // want "file-write"
	}
}
