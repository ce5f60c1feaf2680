package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// This file covers a text that is made a second time, as where a check does not keep what it has tested.

// nearestAgain bounds the instructions between a text and the same one, and deepestAgain the calls that make it.
const (
	nearestAgain = 512
	deepestAgain = 3
)

// madeAgain covers the later values that are made like a checked text.
func (s *spreader) madeAgain(text link.Value) {
	for v := text + 1; v < min(text+nearestAgain, link.Value(len(s.f.Instrs))); v++ {
		if s.isMadeAlike(text, v, deepestAgain) {
			s.facts = append(s.facts, fact{place: place{root: v}, Clearance: s.Clearance, at: v})
		}
	}
}

// isMadeAlike reports whether two texts are joined, or put in one letter case, from the same pieces.
func (fr *frame) isMadeAlike(a, b link.Value, depth int) bool {
	x, y := &fr.f.Instrs[a], &fr.f.Instrs[b]
	if depth == 0 || x.Op != y.Op || x.Flags != y.Flags || proofOf(x) != proofOf(y) {
		return false
	}
	joins, folds := isPlainConcat(x), x.Op == ir.Derive && proofOf(x) == model.Folded && x.Text == y.Text
	return (joins || folds) && slices.EqualFunc(x.Args, y.Args, func(a, b link.Value) bool {
		x, y := &fr.f.Instrs[a], &fr.f.Instrs[b]
		return x.Op == ir.Const && y.Op == ir.Const && x.Text == y.Text || fr.isSameText(a, b) || fr.isMadeAlike(a, b, depth-1)
	})
}

// joinedAgain is madeAgain for a checked path. Its last piece was seen to
// stay under one root, which is a screen where another stands before it.
func (s *spreader) joinedAgain(path link.Value) {
	s.madeAgain(path)
	pieces := s.f.Instrs[path].Args
	if last := pieces[len(pieces)-1]; s.Hazards&pathHazards == pathHazards && s.f.Instrs[last].Type.Kind == ir.String {
		hazards := model.Climbs
		if len(s.testsIn(s.f)[model.Absolute]) > 0 && s.isNotAbsolute(s.frameOf(s.in).at(path), last) {
			hazards |= pathHazards
		}
		s.facts = append(s.facts, s.screen(last, path, hazards)...)
	}
}
