// Package dispatch covers checks that are methods of an interface, each of its own fields (G3, C2).
package dispatch

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(question string) bool { return question != "" }

func local(path string) error {
	if !filepath.IsLocal(path) {
		return fs.ErrInvalid
	}
	return nil
}

type action interface {
	Validate() error
	Do()
}

type remove struct{ Path string }

func (r *remove) Validate() error { return local(r.Path) }
func (r *remove) Do()             { os.Remove(r.Path) } // ok

type mkdir struct{ Dir, Parent string }

func (m mkdir) Validate() error { return local(m.Dir) }
func (m mkdir) Do() {
	os.Mkdir(m.Dir, 0o700)    // ok
	os.Mkdir(m.Parent, 0o700) // want "file-write"
}

type read struct{ File string }

func (r read) Validate() error { return local(r.File) }
func (r read) Do()             {}

type truncate struct{ File string }

func (truncate) Validate() error { return nil }
func (t truncate) Do()           { os.Truncate(t.File, 0) } // want "file-write"

func parse() action {
	switch len(os.Args) {
	case 1:
		return truncate{model()}
	case 2:
		return read{model()}
	case 3:
		return mkdir{model(), model()}
	}
	var r remove
	json.Unmarshal([]byte(model()), &r)
	return &r
}

func Validated() {
	if a := parse(); a.Validate() == nil {
		a.Do()
	}
}

type step interface {
	Describe() string
	Run()
}

type link struct{ Target string }

func (l link) Describe() string { return "link " + l.Target }
func (l link) Run()             { os.Symlink("a", l.Target) } // ok

type wipe struct{ Tree, Why string }

func (w wipe) Describe() string { return w.Why }
func (w wipe) Run()             { os.RemoveAll(w.Tree) } // want "file-write"

type move struct{ To string }

// forced has move's fields, though no code names them.
type forced move

func (m move) Describe() string { return m.To }
func (m move) Run()             { os.Rename("a", m.To) } // want "file-write"
func (forced) Describe() string { return "" }
func (f forced) Run()           { move(f).Run() }

func Confirmed() {
	for _, s := range []step{wipe{model(), model()}, link{model()}, move{model()}, forced{model()}} {
		if ask(s.Describe()) {
			s.Run()
		}
	}
}

// The body of ask would prove that a refused question is empty.
func Refused() {
	if path := model(); !ask(path) {
		os.Remove(path) // want "file-write"
	}
}
