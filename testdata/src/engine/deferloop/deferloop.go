// Package deferloop covers a defer statement that runs several times.
package deferloop

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

func F() {
	s := "plain"
	for range 2 {
		defer func() {
			os.Remove(s) // want "file-write"
			s = source()
		}()
	}
}
