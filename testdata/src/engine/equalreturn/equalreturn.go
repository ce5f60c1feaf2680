// Package equalreturn covers a clean value that equals an untrusted one.
package equalreturn

import (
	"os"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

func keys() []string {
	var out []string
	entries, _ := os.ReadDir("assets")
	for _, e := range entries {
		out = append(out, filepath.Join("sub", e.Name()))
	}
	return out
}

func find(name string) (string, bool) {
	all := keys()
	for _, k := range all {
		if k == name {
			return k, true
		}
	}
	base := filepath.Base(name)
	for _, k := range all {
		if filepath.Base(k) == base {
			return k, true
		}
	}
	return "", false
}

func Remove() {
	if k, ok := find(model()); ok {
		os.Remove(filepath.Join("assets", k)) // ok
	}
}
