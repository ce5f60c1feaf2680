// Package loopwrite covers a loop that checks every element but also stores one.
package loopwrite

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

//taintvet:sanitizer file-write
func valid(s string) bool { return len(s) < 9 }

func F() {
	all := []string{source(), "plain"}
	for _, s := range all {
		if !valid(s) {
			return
		}
		all[0] = source()
	}
	os.Remove(all[0]) // want "file-write"
}
