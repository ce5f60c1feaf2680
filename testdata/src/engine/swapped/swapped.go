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

func pooled(p *pair) any { return p }

func Asserted() {
	p := pooled(newPair("plain", model())).(*pair)
	if ask(p.shown) {
		p.swap()
		os.Remove(p.shown) // want "file-write"
	}
}

//taintvet:sanitizer file-write
func isKnown(name string) bool { return name == os.Getenv("KNOWN") }

func AssertedAndChecked() {
	p := pooled(newPair("plain", model())).(*pair)
	if isKnown(p.shown) {
		p.swap()
		os.Remove(p.shown) // want "file-write"
	}
}

func AssertedAndKept() {
	p := pooled(newPair(model(), "plain")).(*pair)
	if isKnown(p.shown) {
		os.Remove(p.title()) // ok
	}
}

func either(p *string) *string {
	if len(os.Args) > 1 {
		return new(string)
	}
	return p
}

func reset(p *string) {
	if *p == "" {
		*p = "plain"
	}
}

func OutlastsACall() {
	name := model()
	p := either(&name)
	if isKnown(*p) {
		reset(p)
		os.Remove(name) // want "file-write"
	}
}
