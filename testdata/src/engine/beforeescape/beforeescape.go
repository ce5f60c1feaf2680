// Package beforeescape covers a use of a local before it is shared (P5).
package beforeescape

import (
	"os"
	"sync"
)

//taintvet:source external
func source() string { return "" }

type box struct{ A, B string }

func LaterGoroutine() {
	s := "plain"
	os.Remove(s) // ok
	var wg sync.WaitGroup
	wg.Go(func() { s = source() })
	wg.Wait()
	os.Remove(s) // want "file-write"
}

func LaterChannel() {
	b := &box{}
	os.Remove(b.A) // ok
	c := make(chan *box, 1)
	c <- b
	(<-c).A = source()
}

var handlers []func(string)

func dispatch(s string) {
	for _, h := range handlers {
		h(s)
	}
}

func LaterRegistered() {
	s := "plain"
	os.Remove(s) // ok
	handlers = append(handlers, func(t string) { s = t })
	dispatch(source())
}
