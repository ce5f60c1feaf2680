// Package recovered covers a store before a panic that a caller recovers.
package recovered

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

func flip() bool { return len(os.Args) > 1 }

func catch(f func()) {
	defer func() { recover() }()
	f()
}

func F() {
	s := "plain"
	catch(func() {
		if flip() {
			s = source()
			panic("no")
		}
	})
	os.Remove(s) // want "file-write"
}

func die() { panic("no") }

func InHelper() {
	s := "plain"
	catch(func() {
		if flip() && flip() {
			s = source()
			die()
		}
	})
	os.Remove(s) // want "file-write"
}
