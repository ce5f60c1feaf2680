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

type tool struct{ base []string }

func (t *tool) Forks() {
	x := append(t.base, "plain")
	os.Remove(x[len(x)-1]) // ok
	_ = append(t.base, source())
	os.Remove(x[len(x)-1]) // want "file-write"
	os.Remove(t.base[0])   // ok
}

func Full() {
	base := []string{"a", "b"}
	x := append(base, "plain")
	_ = append(base, source())
	os.Remove(x[len(x)-1]) // ok
}

func rename(list []string) { list[0] = source() }

func Rewritten(base []string) {
	x := append(base, "plain")
	os.Remove(x[0]) // ok
	rename(base)
	os.Remove(x[0]) // want "file-write"
}

func ThroughAFork() {
	base := append(make([]string, 0, 8), "plain")
	x := append(base, "plain")
	y := append(base, "plain")
	y[0] = source()
	os.Remove(x[0]) // want "file-write"
}

func Captured() {
	base := append(make([]string, 0, 8), "plain")
	x := append(base, "plain")
	_ = append(base, "plain")
	func() { base[0] = source() }()
	os.Remove(x[0]) // want "file-write"
}

func BackToTheBase() {
	base := append(make([]string, 0, 8), "plain")
	rename(append(base, "plain"))
	os.Remove(base[0]) // want "file-write"
}
