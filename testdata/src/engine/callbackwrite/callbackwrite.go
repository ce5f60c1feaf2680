// Package callbackwrite covers a library's callback that writes through its argument.
package callbackwrite

import (
	"os"
	"slices"
)

//taintvet:source external
func source() string { return "" }

type box struct{ A string }

func Local() {
	b := &box{}
	s := source()
	slices.IndexFunc([]*box{b}, func(b *box) bool { b.A = s; return false })
	os.Remove(b.A) // want "file-write"
}

var shared = &box{}

func NextTurn() {
	os.Remove(shared.A) // want "file-write"
	s := source()
	slices.IndexFunc([]*box{shared}, func(b *box) bool { b.A = s; return false })
}
