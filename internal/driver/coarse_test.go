package driver

import (
	"fmt"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/sinks"
)

var tangle = `
type node struct{ left, right *node }

var root = new(node)

func Tangle() {
` + strings.Repeat("root = &node{root.left, root}; root.left.right = root.right.left\n", 4000) + "}"

// TestTangledDependency has a dependency whose pointers outgrow the analysis.
// It must lose no flow in there, and no precision anywhere else.
func TestTangledDependency(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	dir := write(t, "", replaced+localDep+`
type Part struct { Kind int; Text string }

// The comparison proves nothing of the text.
func Only(parts []Part) string {
	p := parts[0]
	if p.Kind != 2 { return "" }
	return p.Text
}
`+tangle+`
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

// TestTwoTangledDependencies wants objects of one type to stay apart, if different dependencies make them.
func TestTwoTangledDependencies(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	const list = "\nfunc List(s string) []*string { return append(make([]*string, 0), &s) }\n"
	dir := write(t, "", replaced+localDep+list+tangle+`
-- dep/other/other.go --
package other`+list+tangle+`
-- m.go --
package m

import ("os"; "example.com/dep"; "example.com/dep/other")

//taintvet:source llm
func ask() string { return "" }

func F() {
	dep.Tangle()
	other.Tangle()
	os.Remove(*dep.List(ask())[0])
	os.Remove(*dep.List("own")[0]) // which shows that the dependency has been pooled
	os.Remove(*other.List("own")[0])
}
`)
	expect(t, Options{Dir: dir}, "m.go:11 m.go:12")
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

// TestCommonObject has a dependency's constructor that is too large to be cloned for each caller.
func TestCommonObject(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	for others, want := range map[int]sinks.Severity{0: sinks.High, 8: sinks.Medium} {
		dir := write(t, "", replaced+localDep+`
type Field struct{ Text, Style string }

var All []*Field

func New() *Field {
	f := new(Field)
`+strings.Repeat("f.Style += f.Style\n", 1000)+`
	All = append(All, f)
	return f
}
-- m.go --
package m

import ("os"; "example.com/dep")

//taintvet:source llm
func ask() string { return "" }

var field *dep.Field

func init() {
`+strings.Repeat("dep.New()\n", others)+`
	field = dep.New()
}

func Fill() { field.Text = ask() }

func Use() { os.Remove(field.Text) }
`)
		if got := expect(t, Options{Dir: dir}, fmt.Sprint("m.go:", 17+others)).Result.Findings[0].Severity; got != want {
			t.Errorf("with %d other callers, the finding is %s, not %s", others, got, want)
		}
	}
}
