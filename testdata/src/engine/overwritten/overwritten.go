// Package overwritten covers a prompt that shows an object after a field has changed (C2).
package overwritten

import (
	"fmt"
	"os"
)

//taintvet:source external
func source() string { return "" }

//taintvet:confirm
func ask(s string) bool { return len(s) < 9 }

type box struct{ A, B string }

func F() {
	s := source()
	b := box{A: s}
	b.A = "plain"
	if ask(fmt.Sprint(b)) {
		os.Remove(s) // want "file-write"
	}
}
