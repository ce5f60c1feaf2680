// Package paths covers the checks that confine a path.
package paths

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const workspace = "/srv/workspace"

// G2: os.Root confines names, but its own directory is a sink.
func Root() {
	root, err := os.OpenRoot(workspace)
	if err != nil {
		return
	}
	root.WriteFile(fetch(), []byte("done"), 0o644) // ok confined by the root
	os.OpenInRoot(workspace, fetch())              // ok confined by the root
	os.OpenInRoot(fetch(), "notes.txt")            // want "file-read"
}

// G1: a path check clears the file rules only, and only for what it checked.
func IsLocal() {
	name := fetch()
	if !filepath.IsLocal(name) {
		return
	}
	os.Remove(filepath.Join(workspace, name))          // ok a local path
	exec.Command("cat", name).Run()                    // want "exec"
	os.Remove(filepath.Join(workspace, name, fetch())) // want "file-write"
}

// G4: Localize returns a clean path.
func Localize() {
	name, err := filepath.Localize(fetch())
	if err != nil {
		return
	}
	os.ReadFile(filepath.Join(workspace, name)) // ok localized
}

// G4: Base clears its result, not its argument, and not for RemoveAll.
func Base() {
	name := fetch()
	base := filepath.Base(name)
	os.Create(filepath.Join(workspace, base))    // ok one element
	os.Create(filepath.Join(workspace, name))    // want "file-write"
	os.RemoveAll(filepath.Join(workspace, base)) // want "file-write"
}

// G4: Clean confines a path only after a leading separator.
func RootedClean() {
	os.Create(filepath.Join(workspace, filepath.Clean("/"+fetch()))) // ok cleaned from the root
	os.Create(filepath.Join(workspace, filepath.Clean(fetch())))     // want "file-write"
}

// G4: the root of a prefix test must end in a separator.
func PrefixOfCleanedPath(root string) {
	full := filepath.Join(root, fetch())
	if strings.HasPrefix(full, root+string(filepath.Separator)) {
		os.Remove(full) // ok the prefix ends in a separator
	}
	if strings.HasPrefix(full, root) {
		os.Remove(full) // want "file-write"
	}
}

// G4: the path of a prefix test must have been cleaned.
func PrefixOfRawPath() {
	raw := fetch()
	if strings.HasPrefix(raw, workspace+"/") {
		os.Remove(raw) // want "file-write"
	}
	if abs, err := filepath.Abs(raw); err == nil && strings.HasPrefix(abs, workspace+"/") {
		os.Remove(abs) // ok cleaned, then tested
	}
}

// G4: Rel confines a path once its result is tested.
func RelThenTested() {
	full := filepath.Join(workspace, fetch())
	rel, err := filepath.Rel(workspace, full)
	if err != nil || strings.HasPrefix(rel, "..") {
		return
	}
	os.Remove(full) // ok under the root
}

// G4: Rel's error alone proves nothing.
func RelAlone() {
	full := filepath.Join(workspace, fetch())
	if _, err := filepath.Rel(workspace, full); err != nil {
		return
	}
	os.Remove(full) // want "file-write"
}

// G5: searching for dots, or removing them, clears nothing.
func DotSearch() {
	name := fetch()
	os.Remove(strings.ReplaceAll(name, "..", "")) // want "file-write"
	if !strings.Contains(name, "..") {
		os.Remove(name) // want "file-write"
	}
}
