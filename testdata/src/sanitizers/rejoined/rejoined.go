// Package rejoined covers a check of a new file's path, whose directory is resolved apart from its name (G4).
package rejoined

import (
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func resolve(name string) (string, error) {
	if found, err := filepath.EvalSymlinks(name); err == nil {
		return found, nil
	}
	dir, err := filepath.EvalSymlinks(filepath.Dir(name))
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, filepath.Base(name)), nil
}

func Resolved() {
	name := model()
	if p, err := resolve(name); err == nil && strings.HasPrefix(p, "/srv/") {
		os.RemoveAll(name) // ok
	}
}

func OtherDirectory() {
	name := model()
	if strings.HasPrefix(filepath.Join(filepath.Dir(model()), filepath.Base(name)), "/srv/") {
		os.Remove(name) // want "file-write"
	}
}

func FixedDirectory() {
	name := model()
	if strings.HasPrefix(filepath.Join("/srv", filepath.Base(name)), "/srv/") {
		os.Remove(name) // want "file-write"
	}
}
