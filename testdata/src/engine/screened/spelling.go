package screened

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

func isSeparator(r rune) bool { return r == '/' || r == '\\' }

func Fields(root string) {
	name := model()
	if !slices.Contains(strings.FieldsFunc(name, isSeparator), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // low
		os.Remove(name)                      // want "file-write" // high
	}
	if !slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return r == '\\' }), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // high
	}
	if !slices.Contains(strings.FieldsFunc(name, func(r rune) bool { return r == '/' || r == '.' }), "..") {
		os.Remove(filepath.Join(root, name)) // want "file-write" // high
	}
}

func RelativeFields() {
	name := model()
	if filepath.IsAbs(name) {
		return
	}
	for _, part := range strings.FieldsFunc(name, func(r rune) bool { return r == '/' }) {
		if part == ".." {
			return
		}
	}
	os.Remove(name) // want "file-write" // low
}

func canonical(path string) string {
	if path = filepath.Clean(path); runtime.GOOS == "windows" {
		path = strings.ToLower(path)
	}
	return path
}

func InAnyCase(root string) {
	name := model()
	path, top := canonical(name), canonical(root)
	if path == top || strings.HasPrefix(path, top+"/") {
		os.Remove(name) // want "file-write" // low
	}
	if strings.HasPrefix(path, top) {
		os.Remove(name) // want "file-write" // high
	}
}

func SameInAnyCase() {
	if name := model(); canonical(name) == canonical(model()) {
		os.Remove(name) // want "file-write" // high
	}
}

func NewName(root, upload string) {
	name := model()
	last := filepath.Join(root, filepath.Base(name))
	os.Rename(upload, last)                         // want "file-write" // low
	os.Rename(last, upload)                         // want "file-write" // high
	os.Rename(upload, filepath.Join(root, model())) // want "file-write" // high
}
