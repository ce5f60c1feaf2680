// Package modes covers a helper whose callers each pass a constant mode.
package modes

import (
	"os"
	"path/filepath"
	"runtime"
)

//taintvet:source llm
func model() string { return "" }

type target struct{ file, note string }

func newTarget(kind, value string) (t target) {
	switch kind {
	case "file":
		t.file = value
	case "note":
		t.note = value
	}
	return t
}

func Constant() {
	os.Remove(newTarget("note", model()).file) // ok
	os.Remove(newTarget("file", model()).file) // want "file-write"
}

func Unknown() {
	os.Remove(newTarget(os.Getenv("KIND"), model()).file) // want "file-write"
}

func pick(kind, value string) string {
	if kind != "fixed" {
		return value
	}
	return "plain"
}

func Returned() {
	os.Remove(pick("fixed", model())) // ok
	os.Remove(pick("other", model())) // want "file-write"
}

func base(dir string) string {
	if dir != "" {
		return dir
	}
	home, _ := os.UserHomeDir()
	return filepath.Join(home, ".app")
}

func Default() {
	name, _ := os.ReadFile(filepath.Join(base(""), "last"))
	os.Remove(string(name)) // ok the operator's file
}

func publish(name string, fresh bool) {
	if fresh {
		os.Link("draft", name) // want "file-write"
		return
	}
	os.Rename("draft", name) // ok
	drop(name)
}

func drop(name string) { os.Remove(name) } // ok

func Flag() {
	publish(model(), true)
	publish("index", false)
}

// Apply can be called from another module, whatever Preview passes.
func Apply(dry bool) {
	if !dry {
		os.Remove(model()) // want "file-write"
	}
}

func Preview() { Apply(true) }

func tidy(name string, really bool) {
	if really {
		os.Remove(name) // want "file-write"
	}
}

func pickFor(system, value string) string {
	if system == "plan9" {
		return value
	}
	return "plain"
}

func BySystem() {
	tidy(model(), runtime.GOOS == "plan9")
	os.Remove(pickFor(runtime.GOOS, model())) // want "file-write"
}

func erase(name string, really bool) {
	if really {
		os.Remove(name) // ok
	}
}

func wipe(name string, really bool) {
	if really {
		os.Remove(name) // want "file-write"
	}
}

func review(name string, really bool) { erase(name, really) }

func Clean(really bool) { wipe(model(), really) }

func PassedOn() {
	review(model(), false)
	Clean(false)
}

func purge(really bool) {
	if really {
		os.Remove(model()) // want "file-write"
	}
}

func HandedOut() func(bool) {
	purge(false)
	return purge
}
