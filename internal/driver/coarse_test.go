package driver

import (
	"fmt"
	"strings"
	"testing"
)

// TestTangledDependency has a dependency whose pointers outgrow the analysis.
// It must lose no flow in there, and no precision anywhere else.
func TestTangledDependency(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	var tangle strings.Builder
	for range 700 {
		fmt.Fprintln(&tangle, "root = &node{root.left, root}; root.left.right = root.right.left")
	}
	dir := write(t, "", replaced+localDep+`
type Part struct { Kind int; Text string }

// The comparison proves nothing of the text.
func Only(parts []Part) string {
	p := parts[0]
	if p.Kind != 2 { return "" }
	return p.Text
}

type node struct{ left, right *node }

var root = new(node)

func Tangle() {
`+tangle.String()+`}
-- m.go --
package m

import ("os"; "example.com/dep")

//taintvet:source llm
func ask() string { return "" }

type note struct{ text string }

func F() {
	dep.Tangle()
	os.Remove(dep.Only([]dep.Part{{Text: ask()}}))
	notes := map[string]*note{"a": {ask()}, "b": {"b"}}
	os.Remove(notes["b"].text)
}
`)
	expect(t, Options{Dir: dir}, "m.go:12")
}

// TestMergedDependency has callers that share one instance of a dependency. The finding must stand at the one with the data.
func TestMergedDependency(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	dir := write(t, "", replaced+localDep+`
import "os"

type Server struct{ Socket string }

var count int

func (s *Server) Run() {
	go os.Remove(s.Socket)
	go func() { _ = s }()
`+strings.Repeat("count++\n", 2000)+`}
-- m.go --
package m

import "example.com/dep"

//taintvet:source llm
func ask() string { return "" }

func A() { (&dep.Server{Socket: "a"}).Run() }
func B() { (&dep.Server{Socket: "b"}).Run() }
func C() { (&dep.Server{Socket: ask()}).Run() }
`)
	expect(t, Options{Dir: dir}, "m.go:10")
}
