// Package cuts covers CutLast: a piece is tainted, and stands for no more than itself (G2, C2).
package cuts

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(question string) bool { return question == "" }

func Pieces() {
	name := model()
	dir, file, _ := strings.CutLast(name, "/")
	stem, _, _ := bytes.CutLast([]byte(name), []byte("."))
	os.Remove(dir)          // want "file-write"
	os.Remove(string(stem)) // want "file-write"
	if filepath.IsLocal(file) {
		os.Remove(file) // ok
		os.Remove(name) // want "file-write"
	}
	if ask(file) {
		os.Remove(dir) // want "file-write"
	}
	if ask(name) {
		os.Remove(dir) // ok
	}
}
