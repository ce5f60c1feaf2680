// Package refilled covers a field that a library may replace before it is shown.
package refilled

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
)

//taintvet:source external
func source() string { return "" }

//taintvet:confirm
func ask(string) bool { return false }

type job struct{ Path string }

func Decoded(settings []byte) {
	path := source()
	j := &job{Path: path}
	if json.Unmarshal(settings, j) == nil && ask(j.Path) {
		os.Remove(j.Path) // ok
		os.Remove(path)   // want "file-write"
	}
}

func Reflected() {
	path := source()
	j := &job{Path: path}
	reflect.ValueOf(j).Elem().Field(0).SetString("plain")
	if ask(j.Path) {
		os.Remove(path) // want "file-write"
	}
}

func Built() {
	path := source()
	var b strings.Builder
	b.WriteString(path)
	b.WriteString("?")
	if ask(b.String()) {
		os.Remove(path) // ok
	}
}
