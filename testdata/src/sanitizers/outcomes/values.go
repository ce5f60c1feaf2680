package outcomes

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type request struct{ Path, Other string }

func (r *request) validate() error { return check(r.Path) }

func (r *request) GetPath() string {
	if r != nil {
		return r.Path
	}
	return ""
}

func (r *request) shortPath() string {
	if len(r.Path) > 9 {
		return ""
	}
	return r.Path
}

func parse(text string) (*request, error) {
	var r request
	json.Unmarshal([]byte(text), &r)
	if err := r.validate(); err != nil {
		return nil, err
	}
	return &r, nil
}

func parseAndChange(text string) (*request, error) {
	r := &request{Path: text}
	if err := r.validate(); err != nil {
		return nil, err
	}
	r.Path = reply()
	return r, nil
}

func Parsed() {
	if r, err := parse(reply()); err == nil {
		os.Remove(r.Path)  // ok
		os.Remove(r.Other) // want "file-write"
	}
	if r, err := parseAndChange(reply()); err == nil {
		os.Remove(r.Path) // want "file-write"
	}
}

func Getters() {
	r := &request{Path: reply()}
	if filepath.IsLocal(r.GetPath()) {
		os.Remove(r.GetPath()) // ok
	}
	if r.shortPath() == "" {
		os.Remove(r.Path) // want "file-write"
	}
}

func allLocal(paths ...string) bool {
	for _, path := range paths {
		if !filepath.IsLocal(path) {
			return false
		}
	}
	return true
}

func Variadic() {
	a, b := reply(), reply()
	if allLocal(a, b) {
		os.Rename(a, b) // ok
	}
	if both := []string{a, b}; allLocal(both[1:]...) {
		os.Remove(a) // want "file-write"
	}
}

var levels = map[string]int{"ls": 1}

func Members() {
	name := reply()
	if slices.Index([]string{"ls"}, name) != -1 {
		exec.Command(name) // ok
	}
	if slices.Index([]string{"ls"}, name) != 0 {
		exec.Command(name) // want "exec"
	}
	if levels[name] == 1 || levels[name] != 0 {
		exec.Command(name) // ok
	}
	if levels[name] == 0 {
		exec.Command(name) // want "exec"
	}
	if levels[name] != 1 {
		exec.Command(name) // want "exec"
	}
}

type verdict struct {
	OK, Denied, Seen bool
	Why              string
}

func judge(path string) verdict {
	if path == "" {
		return verdict{Denied: true}
	}
	if check(path) != nil {
		return verdict{Denied: true, Seen: true, Why: "outside"}
	}
	return verdict{OK: true, Seen: true}
}

func Verdicts() {
	path := reply()
	v := judge(path)
	if v.OK {
		os.Remove(path) // ok
	}
	if !judge(path).Denied {
		os.Remove(path) // ok
	}
	if v.Seen {
		os.Remove(path) // want "file-write"
	}
	if v.OK = v.OK || len(os.Args) > 1; v.OK {
		os.Remove(path) // want "file-write"
	}
}
