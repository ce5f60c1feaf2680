// Package values covers ways for data to travel.
package values

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
)

//taintvet:source llm
func reply() string { return "" }

type tool interface{ run(string) }
type remover struct{}
type inner struct{ tool }
type lister struct{}

func (remover) run(s string) {
	os.Remove(s) // want "file-write"
}

func (lister) run(s string) {
	os.ReadDir(s) // want "file-read"
}

func runAll[T tool](tools []T, s string) {
	for _, t := range tools {
		t.run(s)
	}
}

func Dispatch() {
	runAll([]inner{{remover{}}}, reply())
	for _, t := range slices.Collect(maps.Values(map[string]tool{"l": lister{}})) {
		t.run(reply())
	}
}

func Indirect() {
	remove := os.Remove
	remove(reply())          // want "file-write"
	go os.RemoveAll(reply()) // want "file-write"
	start := (*exec.Cmd).Run
	start(exec.Command(reply())) // want "exec"
}

type failure struct{ what string }

func (f *failure) Error() string { return f.what }

func Errors() {
	err := fmt.Errorf("wrapped: %w", &failure{reply()})
	os.Remove(err.Error()) // want "file-write"
	var f *failure
	if errors.As(err, &f) {
		os.Remove(f.what) // want "file-write"
	}
}

func Envelope() {
	var out struct{ Path string }
	json.Unmarshal([]byte(reply()), &struct{ Data any }{&out})
	os.Remove(out.Path) // want "file-write"
	out.Path = "a"
	os.Remove(out.Path) // ok
}

type config struct{ dir, name string }
type option func(*config)

func withName(s string) option { return func(c *config) { c.name = s } }
func withDir(s string) option  { return func(c *config) { c.dir = s } }

func build(opts ...option) *config {
	c := &config{}
	for _, o := range opts {
		o(c)
	}
	return c
}

func Options() {
	c := build(withName(reply()), withDir("a"))
	os.Remove(c.name)                    // want "file-write"
	os.Remove(c.dir)                     // ok
	os.Remove(build(withName("a")).name) // ok
}

type (
	userKey struct{}
	textKey struct{}
)

func Keys(ctx context.Context) {
	ctx = context.WithValue(context.WithValue(ctx, userKey{}, "a"), textKey{}, reply())
	os.Remove(ctx.Value(userKey{}).(string)) // ok
	os.Remove(ctx.Value(textKey{}).(string)) // want "file-write"
}

var once = sync.OnceValue(reply)

func Once() {
	os.Remove(once()) // want "file-write"
	before, _, _ := strings.Cut(reply(), " ")
	os.Remove(before) // want "file-write"
	for line := range strings.Lines(reply()) {
		os.Remove(line) // want "file-write"
	}
}

type pair struct{ a, b string }

func (p pair) swapped() pair { p.a, p.b = p.b, p.a; return p }
func reset(p *pair)          { p.a = "a" }

func Copies() {
	p := pair{a: reply()}
	q := p
	reset(&p)
	os.Remove(p.a)           // ok
	os.Remove(q.a)           // want "file-write"
	os.Remove(q.swapped().a) // ok
	arr := [2]string{"a", reply()}
	os.Remove(arr[0]) // ok
}
