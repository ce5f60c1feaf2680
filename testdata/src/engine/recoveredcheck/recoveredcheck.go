// Package recoveredcheck covers a check of a result that a panic may have chosen (G2).
package recoveredcheck

import (
	"os"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

func orDefault(name string) (result string) {
	defer func() { recover() }()
	result = name
	if len(os.Args) > 1 {
		panic("usage")
	}
	return "notes.txt"
}

func Checked() {
	name := model()
	if chosen := orDefault(name); filepath.IsLocal(chosen) {
		os.Remove(chosen) // ok
		os.Remove(name)   // want "file-write"
	}
}
