// Package bulk covers a struct that is encoded, and decoded as another type (K7).
package bulk

import (
	"encoding/json"
	"os"
)

//taintvet:source llm
func model() string { return "" }

type state struct {
	Title        string
	Open, Closed []string
}

func pathIn(v any) string {
	var other struct{ Path string }
	data, _ := json.Marshal(v)
	json.Unmarshal(data, &other)
	return other.Path
}

func large() *state {
	return &state{model(), []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
	}, []string{
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
		"", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "",
	}}
}

func Small() {
	os.Remove(pathIn(&state{Title: model()})) // want "file-write" // high
}

func Large() {
	os.Remove(pathIn(large())) // want "file-write" // medium
}

func LargeAndFile() {
	dir, _ := os.ReadFile("dir")
	os.Remove(string(dir) + pathIn(large())) // want "file-write" // low
}
