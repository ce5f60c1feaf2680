// Package once covers a result that is kept from the first call.
package once

import (
	"os"
	"sync"
)

//taintvet:source llm
func model() string { return "" }

func Kept() {
	name := model()
	get := sync.OnceValue(func() string { return name })
	get()
	name = "plain"
	os.Remove(get()) // want "file-write"
}

func Apart() {
	get := sync.OnceValues(func() (string, string) { return "plain", model() })
	first, second := get()
	os.Remove(first)  // ok
	os.Remove(second) // want "file-write"
}
