// Package enclosing finds the directory that a marker file makes a root.
package enclosing

import (
	"os"
	"path/filepath"
)

// Module returns the directory of the module that holds dir, or else dir.
func Module(dir string) string { return nearest(dir, "go.mod") }

// Repository returns the top of git's working tree around dir, or else dir. It does not need git.
func Repository(dir string) string { return nearest(dir, ".git") }

// Workspace returns the go.work that the go command would use in dir, or "".
func Workspace(dir string) string {
	switch named := os.Getenv("GOWORK"); named {
	case "off":
		return ""
	case "", "auto":
	default:
		return named
	}
	file := filepath.Join(nearest(dir, "go.work"), "go.work")
	if _, err := os.Stat(file); err != nil {
		return ""
	}
	return file
}

func nearest(dir, marker string) string {
	for up := dir; ; up = filepath.Dir(up) {
		if _, err := os.Stat(filepath.Join(up, marker)); err == nil {
			return up
		}
		if up == filepath.Dir(up) {
			return dir
		}
	}
}
