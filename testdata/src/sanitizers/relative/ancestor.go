package relative

import (
	"os"
	"path/filepath"
	"strings"
)

func resolvesInside(path string) (inside, exists bool) {
	resolved, err := filepath.EvalSymlinks(path)
	return err == nil && strings.HasPrefix(resolved, "/srv/data/"), err == nil
}

func wouldBeInside(path string) bool {
	if inside, exists := resolvesInside(path); exists {
		return inside
	}
	for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			return strings.HasPrefix(resolved, "/srv/data/")
		}
	}
	return false
}

func NearestAncestor() {
	if path := model(); wouldBeInside(path) {
		os.WriteFile(path, nil, 0o600) // ok
		os.RemoveAll(path)             // want "file-write"
	}
}

func AnotherDirectory() {
	path := model()
	for dir := path; dir != ""; dir = filepath.Dir(model()) {
		if strings.HasPrefix(filepath.Clean(dir), "/srv/data/") {
			os.Remove(path) // want "file-write"
		}
	}
}

// From "../x", this comes by ".." to the working directory.
func AnyAncestor() {
	path := model()
	for dir := filepath.Dir(path); dir != "/"; dir = filepath.Dir(dir) {
		if abs, _ := filepath.Abs(dir); strings.HasPrefix(abs, "/srv/data/") {
			os.Remove(path) // want "file-write"
		}
	}
}
