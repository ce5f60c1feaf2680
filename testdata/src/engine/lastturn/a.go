// Package lastturn covers an object from a loop's last turn, whose successor is overwritten.
package lastturn

import "os"

//taintvet:source llm
func model() string { return "" }

type box struct{ name string }

var kept *box

func remove(b *box) {
	kept = b
	os.Remove(b.name) // want "file-write"
}

func Run() {
	var old *box
	for range 2 {
		b := &box{model()}
		if old != nil {
			b.name = "plain"
			remove(old)
		}
		old = b
	}
}
