// Package deferclear covers memory that is emptied only later (P5).
package deferclear

import (
	"os"
	"strings"
	"sync"
)

//taintvet:source llm
func model() string { return "" }

func flush(b *strings.Builder) string {
	defer b.Reset()
	return b.String()
}

func Reset() {
	var b strings.Builder
	b.WriteString(model())
	os.Remove(flush(&b)) // want "file-write"
}

func Builtins() {
	cleared, deleted := map[string]string{"a": model()}, map[string]string{"a": model()}
	defer clear(cleared)
	defer delete(deleted, "a")
	os.Remove(cleared["a"]) // want "file-write"
	os.Remove(deleted["a"]) // want "file-write"
}

func Goroutine() {
	var m sync.Map
	m.Store("a", model())
	go m.Clear()
	v, _ := m.Load("a")
	os.Remove(v.(string)) // want "file-write"
}
