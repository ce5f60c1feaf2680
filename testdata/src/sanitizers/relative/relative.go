// Package relative covers IsLocal, written out (G4).
package relative

import (
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func AbsoluteFirst() {
	name := model()
	if filepath.IsAbs(name) {
		return
	}
	if clean := filepath.Clean(name); clean != ".." && !strings.HasPrefix(clean, "../") {
		os.RemoveAll(clean) // ok
	}
}

func isInside(name string) bool {
	clean := filepath.Clean(name)
	return !strings.HasPrefix(clean, "..") && !filepath.IsAbs(clean)
}

func AbsoluteLast() {
	if name := model(); isInside(name) {
		os.RemoveAll(filepath.Join("/srv", name)) // ok
	}
}

func NotCleaned() {
	if name := model(); !filepath.IsAbs(name) && !strings.HasPrefix(name, "..") {
		os.Remove(name) // want "file-write"
	}
}

func MayBeAbsolute() {
	if clean := filepath.Clean(model()); !strings.HasPrefix(clean, "..") && !filepath.IsAbs(model()) {
		os.Remove(clean) // want "file-write"
	}
}

func MadeAbsolute() {
	name := model()
	if full, _ := filepath.Abs(name); !filepath.IsAbs(name) && !strings.HasPrefix(full, "..") {
		os.Remove(full) // want "file-write"
	}
}

func OnlyRelative() {
	if clean := filepath.Clean(model()); !filepath.IsAbs(clean) {
		os.Remove(clean) // want "file-write"
	}
}

func IsAbsolute() {
	if clean := filepath.Clean(model()); filepath.IsAbs(clean) && !strings.HasPrefix(clean, "..") {
		os.Remove(clean) // want "file-write"
	}
}
