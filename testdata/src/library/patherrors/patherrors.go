// Package patherrors covers the path that an error holds.
package patherrors

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
)

//taintvet:source llm
func model() string { return "" }

func Missing() {
	_, err := os.Stat(model())
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		os.MkdirAll(e.Path, 0o777) // want "file-write"
	}
}

func Created(root *os.Root) {
	_, err := root.Create(model())
	exec.Command("sh", "-c", "echo "+err.Error()).Run() // want "exec"
}

func Listed() {
	entries, err := os.ReadDir(model())                 // want "file-read"
	exec.Command("sh", "-c", "echo "+err.Error()).Run() // want "exec"
	exec.Command(entries[0].Name()).Run()               // ok
}

func Temporary() {
	_, err := os.CreateTemp("", model())
	exec.Command("sh", "-c", "echo "+err.Error()).Run() // want "exec"
}

// A source's own error is clean (S2).
func Read() {
	_, err := os.ReadFile(model())                      // want "file-read"
	exec.Command("sh", "-c", "echo "+err.Error()).Run() // ok
}
