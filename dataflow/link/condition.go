package link

import (
	"regexp"
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// note returns a note with an entry's conditions, or nil if one of them fails already.
func (c *call) note(when []model.Condition) *Note {
	note := newNote()
	for _, cond := range when {
		values := c.read(cond.At)
		if len(values) == 0 && c.spread && cond.Test == model.Equals && cond.Text == "" {
			continue // an option that is left out
		} else if len(values) == 0 {
			return nil
		}
		switch cond.Test {
		case model.TypeIs:
			if !NameMatches(cond.Text, c.heldType(values[0]).Base().Name) {
				return nil
			}
		case model.Matches:
			if !c.isMatch(values[0], cond.Text) {
				return nil
			}
		default:
			note.When = append(note.When, Condition{cond, values})
		}
	}
	return note
}

// isMatch reports whether a value is a constant, boxed or not, that a regexp matches.
func (c *call) isMatch(v Value, pattern string) bool {
	in := c.instr(v)
	if in.Op == ir.Box {
		in = c.instr(in.Args[0])
	}
	if in.Op != ir.Const {
		return false
	}
	if c.patterns[pattern] == nil {
		c.patterns[pattern] = regexp.MustCompile(pattern)
	}
	return c.patterns[pattern].MatchString(in.Text)
}

// heldType returns the type of a value, or of what was boxed to make it.
func (c *call) heldType(v Value) *Type {
	if in := c.instr(v); in.Op == ir.Box {
		return in.Of
	}
	return c.typeOf(v)
}

// mayBeText reports whether a condition asks for a string, of an interface value that is made elsewhere.
func (c *call) mayBeText(cond model.Condition) bool {
	return cond.Test == model.TypeIs && cond.Text == "string" && slices.ContainsFunc(c.read(cond.At), func(v Value) bool {
		return c.typeOf(v).Flags&ir.Empty != 0 && c.instr(v).Op != ir.Box
	})
}

// NameMatches reports whether a name from a condition matches a symbol, at any major version.
func NameMatches(name, symbol string) bool {
	return model.Name(name).Matches(symbol) || model.Name(name).Matches(model.Unversioned(symbol))
}
