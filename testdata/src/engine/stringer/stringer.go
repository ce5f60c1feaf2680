// Package stringer covers String and Error methods that fmt calls.
package stringer

import (
	"fmt"
	"os"
)

//taintvet:source external
func source() string { return "" }

type label struct{ get func() string }

func (l label) String() string { return l.get() }

func ThroughClosure() {
	s := source()
	os.Remove(fmt.Sprint(label{func() string { return s }})) // want "file-write"
}

type fetcher struct{}

func (fetcher) String() string { return source() }

func OwnSource() {
	os.Remove(fmt.Sprintf("%v", fetcher{})) // want "file-write"
}
