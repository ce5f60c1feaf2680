// Package appendroom covers appends that share spare room.
package appendroom

import (
	"os"
)

//taintvet:source external
func source() string { return "" }

func Twice() {
	base := append(make([]string, 0, 8), "a", "b")
	x := append(base, "plain")
	y := append(base, source())
	_ = y
	os.Remove(x[len(x)-1]) // want "file-write"
}
