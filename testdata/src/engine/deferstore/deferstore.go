// Package deferstore covers a deferred call after a store.
package deferstore

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

//taintvet:sanitizer file-write
func valid(s string) bool { return len(s) < 9 }

type Box struct{ A, B string }

func (b *Box) Get() string  { return b.A }
func (b *Box) Set(s string) { b.A = s }

func must(s string) {
	if !valid(s) {
		panic("no")
	}
}

func F() {
	b := &Box{A: source()}
	func() {
		must(b.A)
		defer func() {
			os.Remove(b.A) // want "file-write"
		}()
		b.A = source()
	}()
}

type box struct{ A string }

var shared = &box{}

func Global() {
	shared.A = source()
	must(shared.A)
	defer func() {
		os.Remove(shared.A) // want "file-write"
	}()
	shared.A = source()
}

func Raced(done chan bool) {
	name := "plain"
	go func() { name = source(); done <- true }()
	<-done
	func() {
		must(name)
		defer func() {
			os.Remove(name) // want "file-write"
		}()
		name = source()
	}()
}

func Unwound() {
	name := source()
	defer func() {
		os.Remove(name) // want "file-write"
	}()
	func() {
		must(name)
		name = "plain"
	}()
}
