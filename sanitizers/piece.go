package sanitizers

import (
	"regexp/syntax"
	"slices"
)

// AnyRune stands for any one character in the text that MayHold looks for.
const AnyRune = "\x00"

// MayHold reports whether a string that matches an anchored pattern can hold a text, or start with it.
func MayHold(pattern, text string, atStart bool) bool {
	_, prog, err := compile(pattern)
	if err != nil {
		return true
	}
	type state struct {
		pc    uint32
		found int
	}
	sought, seen := []rune(text), map[state]bool{}
	for todo := []state{{pc: uint32(prog.Start)}}; len(todo) > 0; todo = todo[1:] {
		s := todo[0]
		if s.found == len(sought) {
			return true
		} else if seen[s] {
			continue
		}
		seen[s] = true
		switch inst := &prog.Inst[s.pc]; {
		case inst.Op == syntax.InstFail || inst.Op == syntax.InstMatch:
		case inst.Op == syntax.InstAlt || inst.Op == syntax.InstAltMatch:
			todo = append(todo, state{inst.Out, s.found}, state{inst.Arg, s.found})
		case slices.Contains([]syntax.InstOp{syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL}, inst.Op):
			if next := string(sought[s.found]); next == AnyRune || runesOf(inst.Rune, syntax.Flags(inst.Arg)).hasAny(next) {
				todo = append(todo, state{inst.Out, s.found + 1})
			}
			if !atStart {
				todo = append(todo, state{inst.Out, 0})
			}
		default:
			todo = append(todo, state{inst.Out, s.found})
		}
	}
	return false
}
