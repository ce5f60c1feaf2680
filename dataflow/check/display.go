package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// A view says whether a person has seen a value, and how it was made into text (C2).
type view struct {
	shown, printed, encoded bool
	// tag is the key of the struct tags that an encoder goes by.
	tag link.Sel
}

// pieces covers all that went whole into a text that was shown.
func (s *spreader) pieces(v link.Value) {
	instr, inner := &s.f.Instrs[v], s.with(s.Clearance)
	if instr.Flags&link.Encodes != 0 {
		inner.view = view{shown: true, encoded: true, tag: instr.Sel}
	} else if instr.Op == ir.Concat {
		inner.view = view{shown: true, printed: true}
	}
	for _, arg := range instr.Args {
		if inner.cover(arg, nil, v); s.cutsArguments(arg) {
			break
		}
	}
	s.facts = append(s.facts, inner.facts...)
}

// cutsArguments reports whether v is a format, given at run time, that may not print all that follows it.
func (s *spreader) cutsArguments(v link.Value) bool {
	instr := &s.f.Instrs[v]
	return instr.Op == ir.Derive && instr.Flags&(link.Whole|link.Head) == link.Whole|link.Head &&
		slices.ContainsFunc(slices.Concat(s.shapes.Of(s.in, instr.Args[0])...), func(p model.Piece) bool { return link.Cuts(p.Text) })
}

// visible returns the parts of a t that the view shows, or else that it shows all.
// Library types are taken to show all. outer holds the types that t is a part of.
func (s *spreader) visible(t *link.Type, outer []*link.Type, at link.Value) (parts [][]step, all bool) {
	if t.Flags&ir.Named != 0 && !t.Own || slices.Contains(outer, t) {
		return nil, true
	}
	// What a String method shows is a piece of its own. Most pointers print as an address.
	if s.printed && (t.Base().Kind == ir.Struct && s.g.PrintsItself(t) || t.Kind == ir.Pointer && (len(outer) > 0 || t.Elem.Kind == ir.String)) {
		return nil, false
	}
	all = true
	add := func(part *link.Type, way ...step) {
		below, whole := s.visible(part, append(outer, t), at)
		if all = all && whole; whole {
			below = [][]step{nil}
		}
		for _, steps := range below {
			parts = append(parts, slices.Concat(way, steps))
		}
	}
	every := step{sel: link.Elem, index: link.None}
	switch t.Kind {
	case ir.Pointer:
		add(t.Elem, deref(at))
	case ir.Array:
		add(t.Elem, every)
	case ir.Map:
		add(t.Key, deref(at), step{sel: link.Keys, index: link.None})
		fallthrough
	case ir.Slice:
		add(t.Elem, deref(at), every)
	case ir.Struct:
		for _, f := range s.fieldsOf(t) {
			if s.encoded && s.g.Omits(t, f.sel, s.g.Selector(s.tag).Name) {
				all = false
			} else {
				add(f.typ, step{sel: f.sel, index: link.None})
			}
		}
	}
	return parts, all
}

type field struct {
	sel link.Sel
	typ *link.Type
}

// fieldsOf returns the fields of a struct that the program mentions.
func (c *Checker) fieldsOf(t *link.Type) []field {
	if c.fields != nil {
		return c.fields[t]
	}
	c.fields = map[*link.Type][]field{}
	seen := map[*link.Func]bool{}
	for _, in := range c.g.Instances {
		for i := 0; i < len(in.Func.Instrs) && !seen[in.Func]; i++ {
			instr := &in.Func.Instrs[i]
			if instr.Op != ir.Field && instr.Op != ir.FieldAt || instr.Of == nil {
				continue
			}
			f := field{instr.Sel, instr.Type}
			if instr.Op == ir.FieldAt {
				f.typ = f.typ.Elem
			}
			if !slices.Contains(c.fields[instr.Of], f) {
				c.fields[instr.Of] = append(c.fields[instr.Of], f)
			}
		}
		seen[in.Func] = true
	}
	return c.fields[t]
}

// leftByCall covers what the latest call has surely put in a location that is read through base.
func (s *spreader) leftByCall(loc flow.Loc, base, read link.Value) {
	edges := s.g.Read(nil, s.in, loc, read, base)
	if len(edges) != 1 || s.g.Key(edges[0].To).Kind != flow.After {
		return
	}
	calls := s.in.Calls(s.g.Key(edges[0].To).At)
	if len(calls) != 1 || calls[0].Callee.Recursive || calls[0].Instr().Flags&(ir.Go|ir.Deferred|link.Callback) != 0 {
		return
	}
	call, inner := calls[0], s.with(s.Clearance)
	inner.frame = &frame{Checker: s.Checker, in: call.Callee, f: call.Callee.Func}
	for param := range link.Value(inner.f.Params) {
		if arg := call.Arg(param); arg == link.None || s.placeOf(arg).root != base || len(s.placeOf(arg).steps) > 0 {
			continue
		}
		facts := inner.everyReturn(func(ret link.Value) ([]fact, bool) {
			inner.facts = nil
			if stores, complete := s.g.LastStores(inner.in, loc, ret, param); complete {
				inner.cover(s.g.Instr(stores[0]).Args[1], s.stepsOf(s.g.Key(stores[0]).Path), ret)
			} else if len(stores) == 0 {
				inner.leftByCall(loc, param, ret)
			}
			return inner.export(inner.facts, 0), true
		})
		s.facts = append(s.facts, s.importAt(call, facts, call.At, s.budget)...)
	}
}

// eachTurn covers the elements that a finished loop has added to the text phi.
func (s *spreader) eachTurn(phi, at link.Value) {
	head := s.f.BlockOf(phi)
	block := &s.f.Blocks[head]
	if block.Over == link.None || len(s.f.Blocks[block.Succs[1]].Preds) > 1 || !s.f.Dominates(block.Succs[1], s.f.BlockOf(at)) {
		return
	}
	s.facts = append(s.facts, s.everyElement(head, func(latch int32) []fact {
		inner := s.with(s.Clearance)
		for v := s.f.Instrs[phi].Args[slices.Index(block.Preds, latch)]; v > phi; v = s.f.Instrs[v].Args[0] {
			for _, piece := range s.f.Instrs[v].Args[1:] {
				inner.cover(piece, nil, v)
			}
		}
		return inner.facts
	})...)
}
