// Package appendroom covers appends that share spare room.
package appendroom

import (
	"os"
	"os/exec"
	"slices"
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

func longer(list []string, s string) []string { return append(list, s) }

func ForksInCalls() {
	base := append(make([]string, 0, 8), "plain")
	x := longer(base, "plain")
	os.Remove(x[len(x)-1]) // ok
	longer(base, source())
	os.Remove(x[len(x)-1]) // want "file-write"
	os.Remove(base[0])     // ok
}

func BackThroughACall() {
	base := append(make([]string, 0, 8), "plain")
	x := longer(longer(base, "plain"), "plain")
	os.Remove(base[0]) // ok
	x[0] = source()
	os.Remove(base[0]) // want "file-write"
}

func CutForACall() {
	list := []string{"a", "b"}
	os.Remove(list[1]) // ok
	longer(list[:1], source())
	os.Remove(list[1]) // want "file-write"
}

func Inserted() {
	base := append(make([]string, 0, 8), "plain")
	x := slices.Insert(base, 0, "plain")
	_ = append(base, source())
	os.Remove(x[len(x)-1]) // want "file-write"
}

func Clipped(base []string) {
	base = append(base, "plain")
	x := append(slices.Clip(base), "plain")
	y := append(base[:len(base):len(base)], "plain")
	_ = append(base, source())
	os.Remove(x[len(x)-1] + y[len(y)-1]) // ok
}

type entry struct {
	name string
	next *entry
}

func Fields() {
	base := append(make([]entry, 0, 8), entry{name: "plain"})
	x := append(base, entry{})
	x[0].next = &entry{name: source()}
	os.Remove(base[0].name)      // ok
	os.Remove(base[0].next.name) // want "file-write"
}

func Concurrent(done chan bool) {
	base := append(make([]string, 0, 8), "plain")
	x := append(base, "plain")
	go func() { x[0] = source(); done <- true }()
	<-done
	os.Remove(base[0]) // want "file-write"
}

func Branches(all bool) {
	args := append([]string{"commit"}, "-q")
	if all {
		args = append(args, "--all")
	} else {
		args = append(args, "-m", source())
	}
	exec.Command("git", args...).Run() // ok
}

func PassedOver(long bool) {
	base := append(make([]string, 0, 8), "plain")
	x := append(base, "plain")
	if long {
		base = x
	}
	_ = append(base, source())
	os.Remove(x[len(x)-1]) // want "file-write"
}

func Optional(long bool) {
	base := append(make([]string, 0, 8), "plain")
	if long {
		base = append(base, "plain")
	}
	_ = append(base, source())
	os.Remove(base[len(base)-1]) // ok
}

func StoredBack() {
	base := append([]string{"plain"}, "plain")
	x := longer(base, "plain")
	func() { base = append(base, source()) }()
	defer os.Remove(x[len(x)-1]) // want "file-write"
}
