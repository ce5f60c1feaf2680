// Package kit has functions that its command can reach, and some that it cannot.
package kit

import (
	"net/http"
	"os"
	"sort"
)

//taintvet:source llm
func model() string { return "" }

type step interface{ run() }

type wipe struct{}

func (wipe) run() { os.Remove(model()) } // want "file-write" // high

func (wipe) spare() { os.Remove(model()) } // want "file-write" // medium

// ServeHTTP may be called by a library.
func (wipe) ServeHTTP(http.ResponseWriter, *http.Request) {
	os.Remove(model()) // want "file-write" // high
}

var table = map[string]func(){"drop": drop}

func drop() { os.Remove(model()) } // want "file-write" // high

func (wipe) less(int, int) bool { return os.Remove(model()) == nil } // want "file-write" // high

type shelf[T any] struct{ wipe }

func (shelf[T]) keep() { os.Remove(model()) } // want "file-write" // high

func (wipe) promoted() { os.Remove(model()) } // want "file-write" // high

func Start() {
	step(wipe{}).run()
	sort.Slice([]int{2, 1}, wipe{}.less)
	table["keep"] = shelf[int]{}.keep
	shelf[string]{}.promoted()
	forBoth(model())
	forConstants("cache")
}

func forBoth(path string) { os.Remove(path) } // want "file-write" // high

func forConstants(path string) { os.Remove(path) } // want "file-write" // medium

func Unwired() {
	forBoth(model())
	forConstants(model())
	go func() { onlyFromDead() }()
}

func onlyFromDead() { os.Remove(model()) } // want "file-write" // medium
