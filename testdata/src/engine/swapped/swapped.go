// Package swapped covers a prompt that shows a field which has changed since its constructor.
package swapped

import "os"

//taintvet:source llm
func model() string { return "" }

//taintvet:confirm
func ask(text string) bool { return text == os.Getenv("AGREED") }

type pair struct{ shown, hidden string }

func newPair(shown, hidden string) *pair { return &pair{shown, hidden} }

func (p *pair) title() string { return p.shown }

func (p *pair) swap() { p.shown, p.hidden = p.hidden, p.shown }

func Swapped() {
	p := newPair(model(), "plain")
	p.swap()
	if ask(p.title()) {
		os.Remove(p.hidden) // want "file-write"
	}
}

func Kept() {
	name := model()
	if ask(newPair(name, "plain").title()) {
		os.Remove(name) // ok
	}
}
