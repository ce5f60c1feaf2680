// Package panics covers memory as it stands at a panic.
package panics

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

func flip() bool { return len(os.Args) > 1 }

func mayDie() {
	if flip() {
		panic("no")
	}
}

func OverwriteSkipped() {
	s := ""
	func() {
		defer func() { recover() }()
		s = source()
		mayDie()
		s = "plain"
	}()
	os.Remove(s) // want "file-write"
}

func named() (s string) {
	defer func() { recover() }()
	s = source()
	mayDie()
	return "plain"
}

func NamedResult() {
	os.Remove(named()) // want "file-write"
}

func DeferredRead() {
	s := ""
	defer func() {
		os.Remove(s) // want "file-write"
	}()
	s = source()
	mayDie()
	s = "plain"
}
