// Package shapes answers questions about strings that are only partly known:
// which part of a URL, a shell line or a command's arguments comes next, which
// file a path names, and which tables a statement uses.
//
// A [model.Shape] is first spelled out as text, with one reserved byte for each
// hole. A hole is taken for clean text that holds no syntax.
package shapes

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// hole cannot stand in a path, an argument or a URL.
const hole = "\x00"

func spell(s model.Shape) string {
	var b strings.Builder
	for _, p := range s {
		if p.Kind == model.Constant {
			b.WriteString(p.Text)
		} else {
			b.WriteString(hole)
		}
	}
	return b.String()
}

// Constants returns the text of a shape, with its holes empty.
func Constants(s model.Shape) string { return strings.ReplaceAll(spell(s), hole, "") }

// A list is words with white space between them. As a constant, it costs
// nothing at start-up.
type list string

func (l list) any(f func(string) bool) bool {
	for start, end := 0, 0; end <= len(l); end++ {
		if end < len(l) && l[end] > ' ' {
			continue
		}
		if start < end && f(string(l[start:end])) {
			return true
		}
		start = end + 1
	}
	return false
}

func (l list) has(word string) bool { return l.any(func(w string) bool { return w == word }) }

func (l list) hasOneOf(words []string) bool { return slices.ContainsFunc(words, l.has) }
