// Package deadconst covers a constant whose first use is after a call that never returns.
package deadconst

import "os"

//taintvet:source external
func source() string { return "" }

func die() { panic("refused") }

func help(s string) string { return s + source() }

func F(a bool) {
	if a {
		die()
		os.Remove("plain") // ok
	}
	os.Remove(help("plain")) // want "file-write"
}
