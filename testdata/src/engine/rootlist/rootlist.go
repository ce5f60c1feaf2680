// Package rootlist covers a prefix test against a list of roots (G4).
package rootlist

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func ask() string { return "" }

const sep = string(filepath.Separator)

type jail struct{ roots []string }

func newJail(dirs []string) *jail {
	var roots []string
	for _, d := range dirs {
		roots = append(roots, filepath.Clean(d)+sep)
	}
	return &jail{roots}
}

// 1. The separator is known only from what is stored in the field.
func (j *jail) plain(p string) bool {
	full, err := filepath.Abs(p)
	if err != nil {
		return false
	}
	for _, root := range j.roots {
		if strings.HasPrefix(full, root) {
			return true
		}
	}
	return false
}

// 2. The tested value has a separator added, or is the parent.
func (j *jail) holds(p string) bool {
	full, err := filepath.Abs(p)
	if err != nil {
		return false
	}
	if st, err := os.Stat(full); err == nil && !st.IsDir() {
		full = filepath.Dir(full) + sep
	} else if !strings.HasSuffix(full, sep) {
		full += sep
	}
	for _, root := range j.roots {
		if strings.HasPrefix(full, root) {
			return true
		}
	}
	return false
}

// 3. A wrapper returns either checked value.
func (j *jail) resolve(p string) (string, error) {
	full, err := filepath.Abs(p)
	if err != nil || !j.holds(full) {
		return "", errors.New("outside")
	}
	target, err := filepath.EvalSymlinks(full)
	if err != nil {
		return full, nil
	}
	if !j.holds(target) {
		return "", errors.New("outside")
	}
	return target, nil
}

func Run() {
	j := newJail(os.Args[1:])
	if p := ask(); j.plain(p) {
		os.Remove(p) // ok
	}
	if p := ask(); j.holds(p) {
		os.Remove(p) // ok
	}
	if p, err := j.resolve(ask()); err == nil {
		os.MkdirAll(filepath.Dir(p), 0o755) // ok
		os.Remove(p)                        // ok
	}
}

// Step 2 with a constant root.
func Added() {
	p := filepath.Clean(ask())
	if strings.HasPrefix(p+sep, "/srv/data/") {
		os.Remove(p) // ok
	}
}

type loose struct{ roots []string }

func NoSeparator() {
	l := &loose{[]string{filepath.Clean(os.Args[1])}}
	p := filepath.Clean(ask())
	for _, root := range l.roots {
		if strings.HasPrefix(p, root) {
			os.Remove(p) // want "file-write"
		}
	}
}

func Slashed(root string) {
	full := filepath.Join(root, ask())
	rel, err := filepath.Rel(root, full)
	if rel = filepath.ToSlash(rel); err != nil || rel == ".." || strings.HasPrefix(rel, "../") {
		return
	}
	os.Remove(full) // ok
}
