// Package tilde covers a loader that expands "~", when it is given a path that has none.
package tilde

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

func load(name string) string {
	if strings.HasPrefix(name, "~") {
		home, _ := os.UserHomeDir()
		name = filepath.Join(home, name[1:])
	}
	text, _ := os.ReadFile(name)
	return string(text)
}

func Fetch() {
	home, _ := os.UserHomeDir()
	http.Get(load(filepath.Join(home, ".agent", "server")))    // ok
	http.Get(load(filepath.Join(home, "Downloads", "server"))) // want "http-url"
}
