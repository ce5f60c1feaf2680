package link

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/model"
)

// A Cut is a call that leaves out a part of Text. By says where, or is None.
type Cut struct {
	Kind     model.Cut
	Text, By Value
}

// noteCuts records the results that are cut from an argument, since their instructions do not say where.
func (c *call) noteCuts(args, results []Value) {
	if len(args) == 0 {
		return
	}
	by := None
	if len(args) > 1 {
		by = args[1]
	}
	for _, t := range c.Traits {
		for i, kind := range t.Cuts[:min(len(t.Cuts), len(results))] {
			if c.f.Cuts == nil {
				c.f.Cuts = map[Value]Cut{}
			}
			c.f.Cuts[results[i]] = Cut{kind, args[0], by}
		}
	}
}

// Decodes reports whether a call that unescapes can change a text, given a test for the characters that this may hold.
func (l *Linker) Decodes(instr *Instr, mayHold func(rune) bool) bool {
	return slices.ContainsFunc(l.lookup(funcSubject, instr.Text, nil).Traits, func(t model.Trait) bool {
		return t.Is == model.Unescapes && (t.Marks == "" || strings.ContainsFunc(t.Marks, mayHold))
	})
}
