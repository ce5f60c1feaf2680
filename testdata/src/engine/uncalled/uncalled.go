// Package uncalled covers a method that nothing calls, beside local objects of its type (S5).
package uncalled

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

type Box struct{ A, B string }

func (b *Box) Swap() { b.A, b.B = b.B, b.A }

func Fields() {
	b := Box{A: source(), B: "plain"}
	p := &b
	os.Remove(p.B) // ok
}

func Objects() {
	tainted, clean := &Box{A: source()}, &Box{A: "plain"}
	os.Remove(tainted.A) // want "file-write"
	os.Remove(clean.A)   // ok
}
