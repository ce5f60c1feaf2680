package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// inAnyCase covers the cleaned path that v is, perhaps in one letter case, as on the systems
// that ignore case. It reports whether v is such a value.
func (s *spreader) inAnyCase(v, at link.Value) bool {
	if s.shown || s.Hazards&pathHazards == 0 {
		return false
	}
	paths, folded := []link.Value{v}, false
	if phi := &s.f.Instrs[v]; phi.Op == ir.Phi {
		paths = slices.Clone(phi.Args)
	}
	for i, path := range paths {
		if instr := &s.f.Instrs[path]; proofOf(instr) == model.Folded {
			paths[i], folded = instr.Args[0], true
		}
	}
	switch paths = slices.Compact(paths); {
	case len(paths) != 1 || folded && !s.confines() && !s.isRootItself() || !s.IsCleaned(s.in, paths[0]):
		return false
	case folded:
		s.facts = append(s.facts, s.screen(paths[0], v, s.Hazards&pathHazards)...)
	default: // the branch for another system is gone
		s.everyOperand(v, nil, at)
	}
	return true
}

// isRootItself reports whether a clearance comes from a comparison beside a test of a prefix.
// Nobody asks what a screen depends on, and any other may well be with an untrusted path.
func (s *spreader) isRootItself() bool {
	in := s.By.In
	return in != nil && in.Func.Instrs[s.By.At].Op == ir.Compare && len(s.testsIn(in.Func)[model.Prefix]) > 0
}
