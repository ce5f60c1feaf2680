package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// A place is a value that is no part of another, and steps down from it. Two
// reads of a field have one place, though they are different values (G2).
type place struct {
	root  link.Value
	steps []step
}

var everywhere = place{root: link.None}

type step struct {
	kind stepKind
	sel  link.Sel
	// index says which element or key: it is None for all of them.
	index link.Value
	// For a deref: when it happened, the Load if there is one, and how many of
	// the following steps are part of the Load's address.
	at, load  link.Value
	addressed int
}

type stepKind uint8

const (
	selects stepKind = iota
	derefs
	cuts
	addresses // last only: the place is the address of the steps before
)

func (s step) same(t step) bool { return s.kind == t.kind && s.sel == t.sel && s.index == t.index }

func deref(at link.Value) step { return step{kind: derefs, index: link.None, at: at, load: link.None} }

// retimed returns the steps as if every read were at one place.
func retimed(steps []step, at link.Value) []step {
	steps = slices.Clone(steps)
	for i := range steps {
		steps[i].at = at
	}
	return steps
}

// deepestPlace bounds the steps of a place; a longer chain starts afresh.
const deepestPlace = 16

func (fr *frame) placeOf(v link.Value) place { return fr.placeWithin(v, deepestPlace) }

func (fr *frame) placeWithin(v link.Value, depth int) place {
	instr := &fr.f.Instrs[v]
	if depth == 0 || !isProjection(instr) {
		return place{root: v}
	}
	p := fr.placeWithin(instr.Args[0], depth-1)
	last := len(p.steps) - 1
	addressed := last >= 0 && p.steps[last].kind == addresses
	switch instr.Op {
	case ir.Field:
		p.steps = append(p.steps, fr.selection(instr))
	case ir.FieldAt:
		if !addressed {
			p.steps, last = append(p.steps, deref(v)), last+2
		}
		p.steps = append(p.steps[:last], fr.selection(instr), step{kind: addresses})
	case ir.Load:
		if addressed {
			p.steps = p.steps[:last]
		} else {
			p.steps = append(p.steps, deref(v))
		}
		i := lastDeref(p.steps)
		p.steps[i].at, p.steps[i].load, p.steps[i].addressed = v, v, len(p.steps)-1-i
	case ir.Copy:
		if instr.Flags&ir.Partial != 0 && !addressed {
			p.steps = append(p.steps, step{kind: cuts, index: v})
		} else if instr.Flags&ir.Partial != 0 {
			return place{root: v}
		}
	}
	return p
}

// isProjection reports whether a value is a part, or a copy, of its first operand.
func isProjection(instr *link.Instr) bool {
	switch instr.Op {
	case ir.Field, ir.FieldAt, ir.Load, ir.Box, ir.Assert, link.Unbox:
		return true
	}
	return instr.Op == ir.Copy && len(instr.Args) == 1
}

func (fr *frame) selection(instr *link.Instr) step {
	s := step{sel: fr.g.SelectorOf(fr.in, instr), index: link.None}
	if len(instr.Args) > 1 && (s.sel == link.Elem || s.sel == link.Keys) {
		s.index = instr.Args[1]
	}
	return s
}

func lastDeref(steps []step) int {
	for i, s := range slices.Backward(steps) {
		if s.kind == derefs {
			return i
		}
	}
	return -1
}

// below returns the place that further steps lead to. For an address, that is
// what it points to.
func (p place) below(steps ...step) place {
	p.steps = slices.Clone(p.steps)
	if last := len(p.steps) - 1; last >= 0 && p.steps[last].kind == addresses {
		if p.steps = p.steps[:last]; len(steps) > 0 && steps[0].kind == derefs {
			p.steps[lastDeref(p.steps)].at, steps = steps[0].at, steps[1:]
		}
	}
	p.steps = append(p.steps, steps...)
	return p
}

// stepsOf returns a path as steps.
func (c *Checker) stepsOf(path flow.Path) (steps []step) {
	for path != 0 {
		var sel link.Sel
		if sel, path = c.g.Pop(path); c.g.Selector(sel).Kind != link.Dynamic {
			steps = append(steps, step{sel: sel, index: link.None})
		}
	}
	return steps
}

// pathOf returns the steps before the first pointer as a path, and the rest.
func (c *Checker) pathOf(steps []step) (path flow.Path, rest []step) {
	end := slices.IndexFunc(steps, func(s step) bool { return s.kind != selects })
	if end < 0 {
		end = len(steps)
	}
	for _, s := range slices.Backward(steps[:end]) {
		path = c.g.Push(s.sel, path)
	}
	return path, steps[end:]
}

// covers reports whether a fact is about a place, or about one around it, and
// memory has not changed in between.
func (fr *frame) covers(f *fact, p place) bool {
	if f.root != p.root || f.Hazards == 0 {
		return f.root == link.None
	}
	seen := make([]link.Value, len(p.steps)) // when the fact saw each deref
	i, shifted := 0, false
	for k, s := range p.steps {
		if seen[k] = f.at; i == len(f.steps) {
			if f.asText && (s.kind == derefs || s.kind == selects) {
				return false
			}
			continue
		}
		switch own := f.steps[i]; {
		case s.kind == cuts && !own.same(s):
			shifted = true
			continue
		case own.kind != s.kind:
			return false
		case own.kind == derefs:
			seen[k] = own.at
		case own.index == link.None && (own.sel == s.sel || own.sel == link.Elem && fr.g.Overlap(own.sel, s.sel)) && (!shifted || own.sel == link.Elem):
			shifted = false
		case shifted || !own.same(s):
			return false
		}
		i++
	}
	if i < len(f.steps) {
		return false
	}
	for k, s := range p.steps {
		if s.kind == derefs && s.load != link.None && s.at != seen[k] && !fr.unchanged(p.steps[k:], seen[k], s.at) {
			return false
		}
	}
	return true
}

// unchanged reports whether what a deref reads is the same at two places.
func (fr *frame) unchanged(steps []step, a, b link.Value) bool {
	path, _ := fr.pathOf(steps[1+steps[0].addressed:])
	for _, c := range fr.g.PointsTo(fr.in, fr.f.Instrs[steps[0].load].Args[0]) {
		for _, loc := range fr.g.Locs(nil, c, path) {
			if !fr.g.Unchanged(fr.in, loc, a, b) {
				return false
			}
		}
	}
	return true
}

// everyElement returns what a finished loop has proved of each element,
// given what a turn has when it leaves a block for the next (G3).
func (fr *frame) everyElement(test int32, turn func(latch int32) (facts []fact, possible bool)) (facts []fact) {
	block := &fr.f.Blocks[test]
	if block.Over == link.None {
		return nil
	}
	over, first, head, end := fr.placeOf(block.Over), true, min(test, block.Succs[0]), fr.f.Last(test)
	if block.Each == link.None { // there is no element
		none := Clearance{Hazards: model.AllHazards, By: pointsto.Point{In: fr.in, At: block.Cond}}
		return fr.behindLoop(block.Over, []fact{{place: over.below(deref(end), step{sel: link.Elem, index: link.None}), Clearance: none, at: end}})
	}
	for _, latch := range block.Preds {
		if latch < head {
			continue
		}
		// A container that is read for each test must be one and the same.
		if block.Over >= fr.f.Start(head) && len(over.steps) > 0 && fr.mayChange(over, fr.f.Last(fr.f.Idom(head)), fr.f.Last(latch), nil) {
			return nil
		}
		proved, possible := turn(latch)
		if !possible {
			continue
		}
		var each []fact
		for _, f := range proved {
			if i := len(over.steps) + 1; f.Hazards != 0 && f.root == over.root && i < len(f.steps) && f.steps[i].index == block.Each && f.steps[i-1].kind == derefs &&
				slices.EqualFunc(f.steps[:i-1], over.steps, step.same) && f.steps[i-1].load != link.None &&
				fr.unchanged(f.steps[i-1:], fr.f.Last(fr.f.Idom(head)), fr.f.Last(latch)) {
				if fr.isRepointed(f.place, over, end) {
					continue
				}
				f.steps, f.at = slices.Concat(over.steps, retimed(f.steps[i-1:], end)), end
				f.steps[i].index = link.None
				each = append(each, f)
			}
		}
		if !first {
			each = fr.meet(facts, each)
		}
		facts, first = each, false
	}
	return fr.behindLoop(block.Over, facts)
}

// behindLoop adds to a loop's facts what they say of the values that its container is a copy of, or was filled with.
func (fr *frame) behindLoop(over link.Value, proved []fact) []fact {
	facts := slices.Clip(proved)
	for _, f := range proved {
		s := fr.importer().with(f.Clearance)
		s.view = f.view
		s.descend(over, f.steps[len(fr.placeOf(over).steps):], f.at)
		facts = append(facts, s.facts...)
	}
	return facts
}
