// Package checkedtarget covers a check of what a field points to, when the field then points elsewhere (G2).
package checkedtarget

import (
	"os"
	"path/filepath"
)

//taintvet:source llm
func model() string { return "" }

func must(name string) {
	if !filepath.IsLocal(name) {
		panic(name)
	}
}

type (
	file struct{ name string }
	job  struct{ target *file }
)

func (j *job) remove() {
	os.Remove(j.target.name) // want "file-write"
}

func BeforeTheCall() {
	j, other := &job{&file{"own"}}, &file{model()}
	must(j.target.name)
	j.target = other
	j.remove()
}

func (j *job) retarget(to *file) {
	j.target = to
	os.Remove(j.target.name) // want "file-write"
}

func InTheCall() {
	j, other := &job{&file{"own"}}, &file{model()}
	must(j.target.name)
	j.retarget(other)
}

func InAGoroutine() {
	target, other := &file{"own"}, &file{model()}
	must(target.name)
	go func() {
		target = other
		os.Remove(target.name) // want "file-write"
	}()
}

func (j *job) create() {
	os.Create(j.target.name) // ok
}

func (f *file) truncate() {
	os.Truncate(f.name, 0) // ok
}

func StillTheSame(second bool) {
	j := &job{&file{model()}}
	if second {
		j.target = &file{model()}
	}
	target := j.target
	must(target.name)
	j.create()
	j.target = nil
	target.truncate()
}

func (f *file) read() {
	os.ReadFile(f.name) // want "file-read"
}

func TheOneBefore() {
	j := &job{&file{model()}}
	old := j.target
	j.target = &file{model()}
	must(j.target.name)
	old.read()
}

func AfterTheStart(started chan bool) {
	target, other := &file{model()}, &file{model()}
	must(target.name)
	go func() {
		<-started
		os.Remove(target.name) // want "file-write"
	}()
	target = other
	close(started)
}
