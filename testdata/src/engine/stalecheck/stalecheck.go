// Package stalecheck covers checks that were made on other data than the sink gets.
package stalecheck

import (
	"os"
	"strings"
	"sync"
)

//taintvet:source llm
func model() string { return "" }

//taintvet:sanitizer file-write
func isKnown(name string) bool { return name == os.Getenv("KNOWN") }

//taintvet:confirm
func ask(text string) bool { return text == os.Getenv("AGREED") }

func second(pair [2]string) {
	if isKnown(pair[0]) {
		os.Remove(pair[1]) // want "file-write"
	}
}

func OtherElement(i int) {
	pair := [2]string{"plain", model()}
	println(pair[i])
	second(pair)
}

func CopiedOver() {
	name := model()
	list := []string{"plain", name}
	copy(list[1:], list)
	if ask(strings.Join(list, " ")) {
		os.Remove(name) // want "file-write"
	}
}

func OtherFork(base []string) {
	name := model()
	shown := append(base, "plain")
	_ = append(base, name)
	if ask(strings.Join(shown, " ")) {
		os.Remove(name) // want "file-write"
	}
}

func NextTurn(m *sync.Map) {
	name := model()
	if isKnown(name) {
		m.Range(func(_, _ any) bool {
			os.Remove(name) // want "file-write"
			name = model()
			return true
		})
	}
}

func EveryTurn(m *sync.Map) {
	name := model()
	if isKnown(name) {
		m.Range(func(_, _ any) bool {
			os.Remove(name) // ok
			return true
		})
	}
}

var current = new(struct{ name string })

func NextDeferred() {
	p := current
	if p.name = model(); isKnown(p.name) {
		func() {
			for range 2 {
				defer func() {
					os.Remove(p.name) // want "file-write"
					p.name = model()
				}()
			}
		}()
	}
}

func Shifted() {
	list := []string{"a", "b", model()}
	pair := [2]string(list[1:])
	os.Remove(pair[1]) // want "file-write"
}
