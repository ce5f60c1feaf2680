package shapes

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/taintvet/taintvet/internal/model"
)

// An ending is a glob with no braces. Few names hold its longest constant part, and that is quick to tell.
type ending struct{ glob, constant string }

// endings holds those of each list that has been used.
var endings sync.Map

func endingsOf(globs list) []ending {
	if known, ok := endings.Load(globs); ok {
		return known.([]ending)
	}
	var all []ending
	for field := range strings.FieldsSeq(string(globs)) {
		for _, glob := range model.Name(field).Expand() {
			parts := strings.FieldsFunc(string(glob), func(r rune) bool { return r == '*' || r == '/' })
			all = append(all, ending{string(glob), slices.MaxFunc(parts, func(a, b string) int { return len(a) - len(b) })})
		}
	}
	endings.Store(globs, all)
	return all
}

// endsIn reports whether one of the globs matches the end of a path.
func endsIn(globs list, name string) bool {
	_, base := path.Split(name)
	return slices.ContainsFunc(endingsOf(globs), func(e ending) bool {
		if !strings.Contains(e.glob, "/") {
			return strings.Contains(base, e.constant) && doublestar.MatchUnvalidated(e.glob, base)
		}
		return base != name && strings.Contains(name, e.constant) && doublestar.MatchUnvalidated("**/"+e.glob, name)
	})
}
