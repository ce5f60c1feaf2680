// Package bulk covers a struct that is encoded, and decoded as another type (K7).
package bulk

import (
	"encoding/json"
	"os"
	"reflect"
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

func OneOfSeveral(flag bool) {
	var v any = large()
	if flag {
		v = struct{ Path string }{}
	}
	os.Remove(pathIn(v)) // want "file-write" // medium
}

func copyOf(from any) (to state) {
	reflect.ValueOf(&to).Elem().Set(reflect.ValueOf(from).Elem())
	return to
}

func Reflected() {
	os.Remove(copyOf(&state{Title: model()}).Title) // want "file-write" // high
	os.Remove(copyOf(large()).Open[0])              // want "file-write" // medium
}

type note struct{ Path, Text string }

func Guessed(filter func(*note) *note) {
	last = filter(&note{Text: model()})
}

var last *note

func AfterGuess() {
	os.Remove(last.Path) // want "file-write" // medium
}

func LargeAndFile() {
	dir, _ := os.ReadFile("dir")
	os.Remove(string(dir) + pathIn(large())) // want "file-write" // low
}
