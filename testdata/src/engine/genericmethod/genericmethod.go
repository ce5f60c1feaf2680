// Package genericmethod covers methods that have type parameters.
package genericmethod

import (
	"os"
	"os/exec"
	"strings"

	"example.com/cases/engine/genericmethod/kit"
)

//taintvet:source llm
func model() string { return "" }

func replies() kit.List[string] { return kit.List[string]{Items: []string{model()}} }

type input struct {
	Command string
	Dir     string `json:"-"`
}

func Registered() {
	var s kit.Server
	s.Add("run", func(in input) {
		exec.Command(in.Command).Run() // want "exec"
		os.RemoveAll(in.Dir)           // ok
	})
	s.Call(model(), model())
}

func Mapped() {
	os.Remove(replies().Map(strings.TrimSpace).Items[0])                  // want "file-write"
	os.Remove(replies().Map(func(string) string { return "a" }).Items[0]) // ok
}

type (
	direct   struct{}
	captured struct{}
	bound    struct{}
	thunk    struct{}
	promoted struct{}
	boxed    struct{}
	fixed    struct{}
)

func (direct) Run(s string)   { os.Remove(s) } // want "file-write"
func (captured) Run(s string) { os.Remove(s) } // want "file-write"
func (bound) Run(s string)    { os.Remove(s) } // want "file-write"
func (thunk) Run(s string)    { os.Remove(s) } // want "file-write"
func (promoted) Run(s string) { os.Remove(s) } // want "file-write"
func (boxed) Run(s string)    { os.Remove(s) } // want "file-write"
func (fixed) Run(s string)    { os.Remove(s) } // ok

func ByTypeArgument() {
	replies().Feed[direct]()
	replies().Later[captured]()()
	kit.List[string]{Items: []string{"a"}}.Feed[fixed]()
	replies().Boxed(boxed{}).(interface{ Run(string) }).Run(model())

	value := replies().Feed[bound]
	value()
	expression := kit.List[string].Feed[thunk]
	expression(replies())
	struct{ kit.List[string] }{replies()}.Feed[promoted]()
}

type inGeneric struct{}

func (inGeneric) Run(s string) { os.Remove(s) } // want "file-write"

func valueOf[T any, R interface{ Run(T) }](l kit.List[T]) func() { return l.Feed[R] }

func ValueInGenericCode() { valueOf[string, inGeneric](replies())() }

type client[C any] struct{ last string }

//taintvet:source llm
func (client[C]) Ask[T any]() (reply T) { return reply }

//taintvet:sink exec
func (client[C]) Do[T ~string](T) {}

//taintvet:sanitizer exec
func (client[C]) Clean[T ~string](text T) T { return text }

func Declared() {
	var c client[int]
	c.Do(c.Ask[input]().Command)   // want "exec"
	c.Do(c.Clean(c.Ask[string]())) // ok
}

func Remember() *client[int] { return &client[int]{last: model()} }

func (c *client[C]) Uncalled[T any](T) {
	os.Remove(c.last) // want "file-write"
}

func same[T any](v T) T { return v }

func Inferred() {
	steps := struct{ next func(string) string }{next: same}
	os.Remove(steps.next(model())) // want "file-write"
	os.Remove(steps.next("a"))     // ok
}
