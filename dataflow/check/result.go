package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// result covers the arguments that every callee puts in a result.
func (s *spreader) result(v link.Value, rest []step, at link.Value) {
	apply, k := s.f.Instrs[v].Args[0], int(s.f.Instrs[v].N)
	// What is behind a pointer is the callee's only until something else writes there.
	if i := lastDeref(rest); i >= 0 && !s.lasts(place{v, retimed(withoutLoads(rest), v)}, rest[i].at) {
		return
	}
	if len(rest) == 0 && s.f.Instrs[v].Type.Kind == ir.Slice && !s.lasts(place{v, []step{deref(v), {sel: link.Elem, index: link.None}}}, at) {
		return
	}
	agreed := agreement{frame: s.frame, byType: s.shown}
	unheeded := goesOnAfter(s.f, errorOf(s.f, v), at, s.unheeded)
	for _, call := range s.in.Calls(apply) {
		if call.Callee.Recursive || call.Callee.Recovers || *s.budget < 0 {
			return
		}
		callee := &frame{Checker: s.Checker, in: call.Callee, f: call.Callee.Func}
		var constants []link.Value
		returned := callee.everyReturn(func(ret link.Value) ([]fact, bool) {
			instr := &callee.f.Instrs[ret]
			if callee.f.Instrs[instr.Args[k]].Op == ir.Const {
				constants = append(constants, ret)
				return nil, false
			}
			inner := s.with(s.Clearance)
			inner.frame, inner.unheeded = callee, unheeded
			inner.cover(instr.Args[k], retimed(withoutLoads(rest), ret), ret)
			return callee.export(inner.facts, ret), true
		})
		returned = slices.DeleteFunc(returned, func(f fact) bool {
			return slices.ContainsFunc(constants, func(ret link.Value) bool { return !callee.survives(&f, ret, k, unheeded) })
		})
		if !agreed.add(call, s.importAt(call, returned, call.At+1)) {
			return
		}
	}
	s.facts = append(s.facts, agreed.facts...)
}

// everyReturn returns the facts that all returns give, but for those that do not count.
func (fr *frame) everyReturn(give func(ret link.Value) (facts []fact, counts bool)) (all []fact) {
	for _, ret := range fr.f.Marks {
		if fr.f.Instrs[ret].Op != ir.Return {
			continue
		}
		facts, counts := give(ret)
		if !counts {
			continue
		}
		if all != nil {
			facts = fr.meet(all, facts)
		}
		if all = facts; len(all) == 0 {
			return nil
		}
	}
	return all
}

// survives reports whether a fact that a check of result k gives also holds where that is a constant.
func (fr *frame) survives(f *fact, ret link.Value, k int, unheeded bool) bool {
	results := fr.f.Instrs[ret].Args
	constant, last := &fr.f.Instrs[results[k]], &fr.f.Instrs[results[len(results)-1]]
	switch {
	case last.Type.IsError() && last.Op != ir.Const && (!unheeded || constant.Type.Kind == ir.Pointer):
		return true // the call has failed
	case f.Hazards == urlHazards && !f.blank && constant.Type.Kind == ir.String && constant.Text == "" && constant.Flags == 0:
		return true // no host is empty
	}
	// Nothing is behind a nil pointer.
	return len(f.steps) > 0 && f.steps[0].kind == derefs && fr.isWhere(ret, func(test *link.Instr, equal bool) bool {
		return equal && test.Args[0] == f.root && fr.f.Instrs[test.Args[1]].Flags&ir.Nil != 0
	})
}
