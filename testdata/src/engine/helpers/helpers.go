// Package helpers covers the standard library's helpers for slices, maps, text and sequences.
package helpers

import (
	"bytes"
	"cmp"
	"iter"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
)

//taintvet:source llm
func source() string { return "" }

type job struct {
	path, own string
	run       func(string)
}

func names() []string { return []string{source()} }

func jobs() []*job { return []*job{{path: source(), own: "tmp"}} }

func byPath(a, b *job) int { return cmp.Compare(a.path, b.path) }

func Chunks() {
	for part := range slices.Chunk(names(), 2) {
		os.Remove(part[0]) // want "file-write"
	}
	for part := range slices.Chunk([]string{"a", source()}, 1) {
		os.Remove(part[0]) // want "file-write"
	}
	for part := range slices.Chunk(jobs(), 2) {
		os.Remove(part[0].path) // want "file-write"
		os.Remove(part[0].own)
	}
	for part := range slices.Chunk([]string{"a", "b"}, 1) {
		os.Remove(part[0])
	}
	remove := func(s string) { os.Remove(s) } // want "file-write"
	for part := range slices.Chunk([]job{{run: remove}}, 1) {
		for _, j := range part {
			j.run(source())
		}
	}
	os.Remove(slices.Collect(slices.Chunk(names(), 2))[0][0]) // want "file-write"
}

func Slices() {
	for _, j := range slices.Backward(jobs()) {
		os.Remove(j.path) // want "file-write"
		os.Remove(j.own)
	}
	for _, j := range slices.All(jobs()) {
		os.Remove(j.path) // want "file-write"
	}
	os.Remove(slices.AppendSeq([]*job{}, slices.Values(jobs()))[0].path) // want "file-write"
	os.Remove(slices.SortedFunc(slices.Values(jobs()), byPath)[0].path)  // want "file-write"
	os.Remove(slices.SortedStableFunc(slices.Values(jobs()), byPath)[0].own)
	os.Remove(slices.MaxFunc(jobs(), byPath).path)                                                  // want "file-write"
	os.Remove(slices.Min(names()))                                                                  // want "file-write"
	os.Remove(slices.Repeat(jobs(), 2)[1].path)                                                     // want "file-write"
	os.Remove(slices.Grow(slices.Clip(jobs()), 2)[0].path)                                          // want "file-write"
	os.Remove(slices.Concat(jobs(), jobs())[1].path)                                                // want "file-write"
	os.Remove(slices.Insert([]string{"a"}, 0, source())[0])                                         // want "file-write"
	os.Remove(slices.Insert([]string{source(), "a"}, 0, "b")[1])                                    // want "file-write"
	os.Remove(slices.Replace([]string{"a"}, 0, 1, source())[0])                                     // want "file-write"
	os.Remove(slices.Delete([]string{"a", source()}, 0, 1)[0])                                      // want "file-write"
	os.Remove(slices.Compact([]string{"a", "a", source()})[1])                                      // want "file-write"
	os.Remove(slices.DeleteFunc([]string{"", source()}, func(s string) bool { return s == "" })[0]) // want "file-write"
}

func Maps() {
	m := map[string]*job{"a": jobs()[0]}
	os.Remove(maps.Collect(maps.All(m))["a"].path)    // want "file-write"
	os.Remove(slices.Collect(maps.Values(m))[0].path) // want "file-write"
	os.Remove(slices.Sorted(maps.Keys(m))[0])
	os.Remove(slices.Sorted(maps.Keys(maps.Clone(map[string]int{source(): 1})))[0]) // want "file-write"
	into := map[string]*job{}
	maps.Insert(into, maps.All(m))
	os.Remove(into["a"].path) // want "file-write"
	next, _ := iter.Pull2(maps.All(m))
	_, j, _ := next()
	os.Remove(j.path) // want "file-write"
}

func Text() {
	for line := range strings.Lines(source()) {
		os.Remove(line) // want "file-write"
	}
	for word := range strings.FieldsFuncSeq(source(), func(r rune) bool { return r == ',' }) {
		os.Remove(word) // want "file-write"
	}
	for word := range bytes.SplitAfterSeq([]byte(source()), nil) {
		os.Remove(string(word)) // want "file-write"
	}
	os.Remove(slices.Collect(strings.FieldsSeq(source()))[0]) // want "file-write"
	os.Remove(slices.Collect(strings.FieldsSeq("a b"))[0])
	_, after, _ := strings.CutLast(source(), "/")
	os.Remove(after) // want "file-write"
	before, _, _ := bytes.CutLast([]byte(source()), nil)
	os.Remove(string(before)) // want "file-write"
	var b bytes.Buffer
	b.WriteString(source())
	ahead, _ := b.Peek(4)
	os.Remove(string(ahead)) // want "file-write"
}

func Others() {
	os.Remove((&url.URL{Path: source()}).Clone().Path)   // want "file-write"
	os.Remove(url.Values{"a": names()}.Clone().Get("a")) // want "file-write"
	os.Remove(cmp.Or(nil, jobs()[0]).path)               // want "file-write"
	var wg sync.WaitGroup
	var got string
	wg.Go(func() { got = source() })
	wg.Wait()
	os.Remove(got) // want "file-write"
}
