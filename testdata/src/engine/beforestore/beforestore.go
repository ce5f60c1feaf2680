// Package beforestore covers the order of stores to objects that are shared later (P5).
package beforestore

import (
	"bytes"
	"os"
	"sync/atomic"
)

//taintvet:source external
func source() string { return "" }

type box struct{ A, B string }

func (b *box) get() string { return b.A }
func newBox(a string) *box { return &box{A: a} }

func LaterAtomic() {
	b := newBox("plain")
	os.Remove(b.get()) // ok
	var p atomic.Pointer[box]
	p.Store(b)
	p.Load().A = source()
}

func GetterOfAVariable() {
	v := box{A: "plain"}
	b := &v
	os.Remove(b.get()) // ok
	b.A = source()
}

func ZeroedThenGetter() {
	b := newBox(source())
	*b = box{}
	os.Remove(b.get()) // ok
}

func OverwrittenInGoroutine() {
	s := "plain"
	done := make(chan bool)
	go func() {
		defer close(done)
		s = source()
		s = "plain"
		os.Remove(s) // ok
	}()
	<-done
}

func BufferReset() {
	b := bytes.NewBufferString(source())
	b.Reset()
	os.Remove(b.String()) // ok
}
