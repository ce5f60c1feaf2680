// Package constructors covers the objects of a much-used constructor (P4).
package constructors

import "os"

//taintvet:source llm
func model() string { return "" }

type setting struct{ name, value string }

type form struct {
	prefix   string
	settings []*setting
}

func newSetting(name string) *setting { return &setting{name: name} }

func (f *form) add(name string) *setting {
	s := newSetting(f.prefix + name)
	f.settings = append(f.settings, s)
	return s
}

func (f *form) ask(name string) *setting { return f.add("ask " + name) }

func Many(f *form) {
	first := f.ask("first")
	_, _, _, _, _, _, _, _ = f.ask("a"), f.ask("b"), f.ask("c"), f.ask("d"), f.ask("e"), f.ask("f"), f.ask("g"), f.ask("h")
	_, _, _, _, _, _, _, _ = f.ask("a"), f.ask("b"), f.ask("c"), f.ask("d"), f.ask("e"), f.ask("f"), f.ask("g"), f.ask("h")
	_, _, _, _, _, _, _, _ = f.ask("a"), f.ask("b"), f.ask("c"), f.ask("d"), f.ask("e"), f.ask("f"), f.ask("g"), f.ask("h")
	_, _, _, _, _, _, _, _ = f.ask("a"), f.ask("b"), f.ask("c"), f.ask("d"), f.ask("e"), f.ask("f"), f.ask("g"), f.ask("h")
	_, _, _, _, _, _, _, _ = f.ask("a"), f.ask("b"), f.ask("c"), f.ask("d"), f.ask("e"), f.ask("f"), f.ask("g"), f.ask("h")
	last := f.ask("last")
	first.value = model()
	os.Remove(first.value) // want "file-write"
	os.Remove(last.value)  // ok
}
