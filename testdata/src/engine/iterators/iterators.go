// Package iterators covers iterators that pass between library functions.
package iterators

import (
	"iter"
	"os"
	"slices"
)

//taintvet:source external
func source() string { return "" }

func PullOfValues() {
	next, stop := iter.Pull(slices.Values([]string{source()}))
	defer stop()
	s, _ := next()
	os.Remove(s) // want "file-write"
}

func CollectOfOwn() {
	s := source()
	all := slices.Collect(func(yield func(string) bool) { yield(s) })
	os.Remove(all[0]) // want "file-write"
}

func AppendSeq() {
	s := source()
	all := slices.AppendSeq([]string{"plain"}, func(yield func(string) bool) { yield(s) })
	os.Remove(all[len(all)-1]) // want "file-write"
}
