package check

import (
	"slices"
	"strconv"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// This file works out when an error can be nil, and what follows if it is.

// isSentinel reports whether initialisers, and nothing else, set a variable.
func (fr *frame) isSentinel(global link.Value) bool {
	stores := fr.g.Stores(fr.g.PointsTo(fr.in, global)[0])
	if pkg := fr.g.PackageOf(fr.f.Instrs[global].Text); len(stores) == 0 {
		return pkg == nil || !pkg.Own
	}
	return !slices.ContainsFunc(stores, func(p pointsto.Point) bool {
		args := p.In.Func.Instrs[p.At].Args
		return len(p.In.Callers) > 0 || len(args) > 1 && p.In.Func.Instrs[args[1]].Flags&ir.Nil != 0
	})
}

// allNil assumes that some errors are nil, and that some slices hold no other.
func (fr *frame) allNil(s *Scope, values []link.Value) (_ *Scope, possible bool) {
	for _, v := range values {
		o := link.Outcome{Is: link.IsNil}
		if fr.f.Instrs[v].Type.Kind == ir.Slice {
			o.Is = holdsNil
		}
		if s, possible = fr.assume(s, v, o); !possible {
			return s, false
		}
	}
	return s, true
}

// elementsOf returns the values, and the slices, that a new slice is made of, if it never changes.
func (fr *frame) elementsOf(list link.Value) (values []link.Value) {
	cells := fr.g.PointsTo(fr.in, list)
	if len(cells) != 1 || len(fr.g.Stores(cells[0])) > 0 {
		return nil
	}
	for _, element := range fr.g.Children(cells[0]) {
		for _, p := range fr.g.Stores(element) {
			store := &p.In.Func.Instrs[p.At]
			if store.Flags&ir.Added != 0 && p.In != fr.in {
				continue // another fork of its base
			}
			if p.In != fr.in || fr.f.Base(store.Args[0]) != list || fr.f.BlockOf(p.At) != fr.f.BlockOf(list) || store.Flags&ir.Perhaps != 0 ||
				store.Flags&ir.Weak == 0 && (!flow.Exact(fr.f, store.Args[0]) || len(fr.g.Stores(element)) > 1) {
				return nil
			}
			v := store.Args[1]
			if load := &fr.f.Instrs[v]; load.Op == ir.Load && store.Flags&ir.Weak != 0 {
				v = fr.f.Base(load.Args[0]) // append copies every element
			}
			values = append(values, v)
		}
	}
	return values
}

// hasEnded reports whether the context that v asks has been seen to end.
func (fr *frame) hasEnded(s *Scope, v link.Value) bool {
	context := fr.placeOf(fr.f.Instrs[v].With[0])
	for u := range v {
		signal := &fr.f.Instrs[u]
		if proofOf(signal) != model.Ended || !fr.f.Precedes(u, v) {
			continue
		}
		seen := fact{place: fr.placeOf(signal.With[0]), Hazards: model.AllHazards}
		if len(seen.steps) == len(context.steps) && fr.covers(&seen, context) && (s.outcomeOf(u).Is == link.IsNotNil || fr.hasReceived(u, v)) {
			return true
		}
	}
	return false
}

// hasReceived reports whether every path to a place receives from a channel.
func (fr *frame) hasReceived(ch, at link.Value) bool {
	instrs := fr.f.Instrs
	isUnknown := func(v link.Value) bool { return instrs[v].Op == ir.Const && instrs[v].Flags&ir.Zero != 0 }
	// A select starts with its unknown choice and an unknown bool. Each case then has one address.
	choice, index := link.None, 0
	for v := fr.f.Start(fr.f.BlockOf(ch)); v < fr.f.Last(fr.f.BlockOf(ch)); v++ {
		switch instr := &instrs[v]; {
		case isUnknown(v) && instr.Type.Kind == ir.Number && isUnknown(v+1):
			choice, index = v, 0
		case instr.Op != ir.FieldAt || instrs[instr.Args[0]].Type.Kind != ir.Chan:
		case instr.Args[0] != ch:
			index++
		case choice == link.None:
			return fr.f.Precedes(v, at)
		default:
			return fr.isWhere(at, func(test *link.Instr, equal bool) bool {
				return equal && test.Args[0] == choice && instrs[test.Args[1]].Op == ir.Const && instrs[test.Args[1]].Text == strconv.Itoa(index)
			})
		}
	}
	return false
}

// isWhere reports whether every path to a place has one outcome of some test for equality.
func (fr *frame) isWhere(at link.Value, matches func(test *link.Instr, equal bool) bool) bool {
	for b := fr.f.BlockOf(at); b > 0; b = fr.f.Idom(b) {
		if from := &fr.f.Blocks[fr.f.Idom(b)]; len(fr.f.Blocks[b].Preds) == 1 && from.Cond != link.None {
			test := &fr.f.Instrs[from.Cond]
			if test.Op == ir.Compare && test.Flags&(ir.Equal|ir.Unequal) != 0 && matches(test, (test.Flags&ir.Equal != 0) == (from.Succs[0] == b)) {
				return true
			}
		}
	}
	return false
}
