package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sanitizers"
)

// This file holds the screens that go by the elements of a path.

// parsed returns the facts of a text that a parser has accepted, such as a date or a number.
func (fr *frame) parsed(check link.Value) []fact {
	instr, layout, known := &fr.f.Instrs[check], "", true
	if len(instr.With) > 0 {
		layout, known = fr.shapes.Const(fr.in, instr.With[0])
	}
	if !known || len(instr.Args) == 0 {
		return nil
	}
	return fr.screen(instr.Args[0], check, sanitizers.InLayout(layout))
}

// splitPath returns the path of whose elements a value is the list, or None.
func (fr *frame) splitPath(list link.Value) link.Value {
	if split := &fr.f.Instrs[list]; proofOf(split) == model.Parts && len(split.With) == 1 {
		if sep, _ := fr.shapes.Const(fr.in, split.With[0]); sep == "/" || fr.findsSlashes(split.With[0]) {
			return split.Args[0]
		}
	}
	return link.None
}

// findsSlashes reports whether a value is a test of characters that a slash passes, and a dot does not.
func (fr *frame) findsSlashes(v link.Value) bool {
	test := &fr.f.Instrs[v]
	if test.Op != ir.Closure {
		return false
	}
	i := slices.IndexFunc(fr.g.Instances, func(in *pointsto.Instance) bool { return in.Func == test.Callee })
	if i < 0 || len(test.Callee.Blocks) > mostTried {
		return false
	}
	on := func(r rune) truths {
		return fr.try(fr.g.Instances[i], link.Value(test.Callee.Params-1), r, deepestPredicate).returns(0)
	}
	return on('/') == isTrue && on('.') == isFalse
}

// isPart reports whether a value is read from the list of a path's elements.
func (fr *frame) isPart(v link.Value) bool {
	return fr.f.Instrs[v].Op == ir.Load && fr.splitPath(fr.f.Base(fr.f.Instrs[v].Args[0])) != link.None
}

// everyPart returns the facts of a list in which a test has found no "..".
func (fr *frame) everyPart(list, test link.Value) []fact {
	path := fr.splitPath(list)
	if path == link.None {
		return nil
	}
	hazards := model.Climbs
	if fr.changes != nil { // a callee that is only looked through has no scopes
		if s := fr.at(list); fr.isNotAbsolute(s, path) || fr.lacksSlash(s, path) {
			hazards |= model.Escapes
		}
	}
	return fr.screen(path, test, hazards)
}

// lacksPart returns the facts of a search in a list that has failed.
func (fr *frame) lacksPart(search link.Value) []fact {
	instr := &fr.f.Instrs[search]
	if sought := &fr.f.Instrs[instr.Args[0]]; sought.Op != ir.Const || sought.Text != ".." || len(instr.With) == 0 {
		return nil
	}
	return fr.everyPart(instr.With[0], search)
}

// resolved screens the path from which a helper has made a confined one, by going up to a directory that exists.
// That the helper puts the same elements back is not proved, so it clears nothing.
func (s *spreader) resolved(result link.Value) {
	apply := s.f.Instrs[result].Args[0]
	calls, args := s.in.Calls(apply), s.f.Instrs[apply].Args
	if len(calls) == 1 && len(args) == 1 && s.f.Instrs[result].N == 0 && s.Hazards&pathHazards == pathHazards && takesApart(calls[0].Callee) && s.IsCleaned(s.in, result) {
		s.facts = append(s.facts, s.screen(args[0], result, pathHazards)...)
	}
}

// ancestor covers the path from which a loop has gone up to a confined directory, and reports whether a phi is such a loop's.
// The parent of ".." is ".", so the loop must go up only from what cannot be resolved.
func (s *spreader) ancestor(phi, at link.Value) bool {
	goesUp := func(v link.Value) bool {
		return proofOf(&s.f.Instrs[v]) == model.Parent && slices.Equal(s.f.Instrs[v].Args, []link.Value{phi}) && s.isUnresolved(phi, v)
	}
	args := s.f.Instrs[phi].Args
	starts := slices.DeleteFunc(slices.Clone(args), goesUp)
	if !s.confines() || s.shown || len(starts) != 1 || len(args) == 1 || starts[0] > phi || !s.IsCleaned(s.in, starts[0]) {
		return false
	}
	below := s.with(s.Clearance)
	below.Hazards &= pathHazards
	below.cover(starts[0], nil, at)
	s.facts = append(s.facts, below.facts...)
	return true
}

// isUnresolved reports whether a place is reached only if a call that cleans a path has failed on it.
func (fr *frame) isUnresolved(path, at link.Value) bool {
	return fr.isWhere(at, func(test *link.Instr, equal bool) bool {
		err := test.Args[0]
		if equal || !fr.f.Instrs[err].Type.IsError() || fr.f.Instrs[test.Args[1]].Flags&ir.Nil == 0 {
			return false
		}
		cleans, takesPath := false, false
		for v := err; v > path && fr.f.Instrs[v].Pos == fr.f.Instrs[err].Pos; v-- {
			cleans, takesPath = cleans || proofOf(&fr.f.Instrs[v]) == model.Cleaned, takesPath || slices.Contains(fr.f.Instrs[v].Args, path)
		}
		return cleans && takesPath
	})
}

// takesApart reports whether an instance takes both the parent and the last element of a path, over and over.
func takesApart(in *pointsto.Instance) bool {
	parent, base := false, false
	for v := range link.Value(len(in.Func.Instrs)) {
		if proof := proofOf(&in.Func.Instrs[v]); proof != 0 && (in.Recursive || in.Func.InLoop(v)) {
			parent, base = parent || proof == model.Parent, base || proof == model.Base
		}
	}
	return parent && base
}
