// Package inrecursion covers a check of an object's field, in functions that call each other (G2).
package inrecursion

import (
	"encoding/json"
	"os"
	"path/filepath"
)

//taintvet:source llm
func model() []byte { return nil }

type skill struct{ Name string }

func fetch(out any) {
	if json.Unmarshal(model(), out) != nil {
		Checked()
		Refetched()
		Kept()
	}
}

func get() *skill {
	var s skill
	fetch(&s)
	return &s
}

func Checked() {
	s := get()
	if !filepath.IsLocal(s.Name) {
		return
	}
	get()
	os.Remove(s.Name) // ok the second call fills another
}

func Refetched() {
	s := new(skill)
	if fetch(s); !filepath.IsLocal(s.Name) {
		return
	}
	fetch(s)
	os.Remove(s.Name) // want "file-write"
}

type holder struct{ held any }

func (h *holder) refresh() { fetch(h.held) }

func Kept() {
	s := new(skill)
	h := &holder{s}
	if fetch(s); !filepath.IsLocal(s.Name) {
		return
	}
	h.refresh()
	os.Remove(s.Name) // want "file-write"
}
