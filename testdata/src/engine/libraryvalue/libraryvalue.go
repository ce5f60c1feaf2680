// Package libraryvalue covers values that only a library's variable supplies. They pass no test of all values (G3, G4).
package libraryvalue

import (
	"go/build"
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

// Approved is an approved client.
func Approved() *http.Client { return &http.Client{} }

func Client(fast bool) {
	c := Approved()
	c.Get(model()) // ok
	if fast {
		c = http.DefaultClient
	}
	c.Get(model()) // want "http-url"
}

func Root(system bool) {
	root, path := "/srv/", filepath.Clean(model())
	if strings.HasPrefix(path, root) {
		os.Remove(path) // ok
	}
	if system {
		root = build.Default.GOROOT
	}
	if strings.HasPrefix(path, root) {
		os.Remove(path) // want "file-write"
	}
}

func RootBehindPointer(system bool) {
	root, path := "/srv/", filepath.Clean(model())
	if system {
		root = build.Default.BuildTags[0]
	}
	if strings.HasPrefix(path, root) {
		os.Remove(path) // want "file-write"
	}
}
