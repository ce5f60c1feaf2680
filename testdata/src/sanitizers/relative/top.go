package relative

import (
	"os"
	"path/filepath"
)

func isBelowOneOf(roots []string, path string) bool {
	for _, root := range roots {
		if rel, err := filepath.Rel(filepath.Clean(root), path); err == nil && filepath.IsLocal(rel) {
			return true
		}
	}
	return false
}

func AnywhereByDefault() {
	roots := os.Args[1:]
	if len(roots) == 0 {
		roots = []string{"/"}
	}
	if path := model(); isBelowOneOf(roots, path) {
		os.Remove(path) // want "file-write"
	}
}

func SomewhereByDefault() {
	roots := os.Args[1:]
	if len(roots) == 0 {
		roots = []string{"/srv"}
	}
	if path := model(); isBelowOneOf(roots, path) {
		os.Remove(path) // ok
	}
}

func MovedBelowARoot() {
	if rel, err := filepath.Rel("/", model()); err == nil && filepath.IsLocal(rel) {
		os.Remove(filepath.Join("/srv", rel)) // ok
	}
}
