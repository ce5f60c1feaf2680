// Package accessors covers constant keys that reach a map through a parameter (P4, P6).
package accessors

import "os"

//taintvet:source llm
func model() string { return "" }

type bag struct {
	values map[string]string
	parent *bag
}

func (b *bag) set(key, value string) { b.values[key] = value }

func (b *bag) get(key string) string { return b.values[key] }

func Apart() {
	b := &bag{values: map[string]string{}}
	b.set("reply", model())
	b.set("dir", "out")
	os.Remove(b.get("reply"))    // want "file-write"
	os.Remove(b.values["reply"]) // want "file-write"
	os.Remove(b.get(os.Args[1])) // want "file-write"
	os.Remove(b.get("dir"))      // ok
}

func AnyKey() {
	b := &bag{values: map[string]string{}}
	b.set(os.Args[1], model())
	os.Remove(b.get("dir")) // want "file-write"
}

func (b *bag) orDefault(key string) string {
	if value, ok := b.values[key]; ok {
		return value
	}
	return b.orDefault("default")
}

func Recursive() {
	b := &bag{values: map[string]string{"default": model()}}
	os.Remove(b.orDefault("dir")) // want "file-write"
}

func (b *bag) swap(to, from string) { b.values[to] = b.values[from] }

func TwoKeys() {
	var store interface{ swap(to, from string) }
	b := &bag{values: map[string]string{"a": model(), "c": "c"}}
	store = b
	store.swap("b", "a")
	os.Remove(b.values["b"]) // want "file-write"
	os.Remove(b.values["c"]) // ok
}
