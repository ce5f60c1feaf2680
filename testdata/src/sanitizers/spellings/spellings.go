// Package spellings covers other ways to write a check that counts (G2, G3, G4).
package spellings

import (
	"encoding/json"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:source llm
func paths() []string { return nil }

func RangeOverLength() {
	list := paths()
	for i := range len(list) {
		if list[i] == "" {
			continue
		}
		if !filepath.IsLocal(list[i]) {
			return
		}
	}
	for _, path := range list {
		os.Remove(path) // ok
	}
}

func RangeThatBreaks() {
	list := paths()
	for i := range len(list) {
		if !filepath.IsLocal(list[i]) {
			break
		}
	}
	os.Remove(list[0]) // want "file-write"
}

func RangeOverAnother() {
	list, other := paths(), paths()
	for i := range len(other) {
		if !filepath.IsLocal(list[i]) {
			return
		}
	}
	os.Remove(list[0]) // want "file-write"
}

func RangeWithNoCheck() {
	list := paths()
	for i := range len(list) {
		println(list[i])
	}
	os.Remove(list[0]) // want "file-write"
}

func RangeThatSkips() {
	list := paths()
	for i := range len(list) {
		if i%2 == 0 && !filepath.IsLocal(list[i]) {
			return
		}
	}
	os.Remove(list[1]) // want "file-write"
}

func Length() {
	a, b := model(), model()
	if len(a) > 0 && !filepath.IsLocal(a) || len(b) > 1 && !filepath.IsLocal(b) {
		return
	}
	os.Remove(a) // ok
	os.Remove(b) // want "file-write"
}

func EqualToSanitized() {
	name := model()
	if filepath.Base(name) == name {
		os.ReadFile(filepath.Join("/srv", name))  // ok
		os.RemoveAll(filepath.Join("/srv", name)) // want "file-write"
	}
	if name == url.PathEscape(name) {
		http.Get("https://example.com/" + name) // ok
		os.Remove(name)                         // want "file-write"
	}
	if filepath.Clean(name) == name {
		os.Remove(name) // want "file-write"
	}
}

type arguments map[string]any

func (a arguments) text(key string) string {
	s, _ := a[key].(string)
	return s
}

func Getter() {
	var a arguments
	json.Unmarshal([]byte(model()), &a)
	if !filepath.IsLocal(a.text("from")) {
		return
	}
	os.Remove(a.text("from")) // ok
	os.Remove(a.text("to"))   // want "file-write"
	a["from"] = model()
	os.Remove(a.text("from")) // want "file-write"
}

func resolve(name string) (path string, err error) {
	if path = name; !filepath.IsLocal(path) {
		return path, fs.ErrInvalid
	}
	return path, nil
}

func ValueWithError() {
	if path, err := resolve(model()); err == nil {
		os.Remove(path) // ok
	} else {
		os.Remove(path) // want "file-write"
	}
	path, _ := resolve(model())
	os.Remove(path) // want "file-write"
}

func Literal() {
	from, to, other := model(), model(), model()
	for _, path := range []string{from, to} {
		if !filepath.IsLocal(path) {
			return
		}
	}
	os.Rename(from, to) // ok
	os.Remove(other)    // want "file-write"
}
