// Package checkedroot covers a root that is the working directory, or is itself checked.
package checkedroot

import (
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

func Here() {
	root, _ := filepath.Abs(".")
	if path := filepath.Join(root, model()); strings.HasPrefix(path, root+"/") {
		os.Remove(path) // ok
	}
}

func inside(root, path string) bool {
	rel, err := filepath.Rel(root, path)
	return err == nil && filepath.IsLocal(rel)
}

func Checked() {
	name := model()
	if !filepath.IsLocal(name) {
		return
	}
	root := filepath.Join("/srv", name)
	if path := filepath.Join(root, model()); inside(root, path) {
		os.Remove(path) // ok
	}
}

func Unchecked() {
	root := filepath.Join("/srv", model())
	if path := filepath.Join(root, model()); inside(root, path) {
		os.Remove(path) // want "file-write"
	}
}
