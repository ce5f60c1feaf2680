package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/lazy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A proofKey holds what is known of a call's first results.
type proofKey [4]link.Outcome

// A summary is what an instance's return proves, in terms of its parameters,
// given some outcomes (G3). Result k has the root resultRoot - k.
type summary struct {
	given proofKey
	facts []fact
	// needs holds the outcomes that its parameters must then have.
	needs    []fact
	possible bool
}

const resultRoot = link.Value(-2)

func (fr *frame) outcomesOf(s *Scope, apply link.Value) (key proofKey) {
	for k := 0; k < len(key) && fr.f.Instrs[int(apply)+1+k].Op == ir.Result; k++ {
		key[k] = s.outcomeOf(apply + 1 + link.Value(k))
	}
	return key
}

// byCall returns what every callee proves, and whether any can give the outcomes.
func (fr *frame) byCall(s *Scope, apply link.Value, key proofKey) (facts []fact, possible bool) {
	calls := fr.in.Calls(apply)
	agreed := agreement{frame: fr, byType: len(calls) > 1 && fr.f.Instrs[apply+1].Op == ir.Result && fr.f.Instrs[apply+2].Op != ir.Result} // a validator gives only its verdict
	for _, call := range calls {
		if !fr.mayProve(call, key) {
			return nil, true
		}
		sum := fr.frameOf(call.Callee).summarise(key)
		given, ok := fr.given(s, call, sum)
		if !ok {
			continue
		}
		proved := sum.facts
		if call.Instr().Flags&link.Callback != 0 {
			// A search's true says that some call passed, and its false that each element failed.
			proved = slices.DeleteFunc(slices.Clone(proved), func(f fact) bool {
				ofElement := f.root > 0 || f.root == 0 && call.Binds == pointsto.Dropped
				return ofElement != (key[0].Is == link.IsFalse)
			})
		}
		if !agreed.add(call, append(fr.importer().importAt(call, proved, call.At+1), given.since(s)...)) {
			break
		}
	}
	return agreed.facts, agreed.calls != nil || len(calls) == 0 || fr.f.Instrs[apply].Flags&link.Callback != 0
}

// given returns the scope in which a call's arguments are as a summary needs them, and false if they cannot be.
func (fr *frame) given(s *Scope, call *pointsto.Call, sum *summary) (_ *Scope, possible bool) {
	for _, need := range sum.needs {
		arg := call.Arg(need.root)
		if arg == link.None || call.Instr().Flags&link.Callback != 0 || need.root == 0 && call.Binds == pointsto.Unboxed {
			continue
		}
		if s, possible = fr.assume(s, arg, need.outcome); !possible {
			return s, false
		}
	}
	return s, sum.possible
}

// mayProve spares the callees that can say nothing: a plain return proves
// something only where another path does not return.
func (fr *frame) mayProve(call *pointsto.Call, key proofKey) bool {
	return key != proofKey{} || fr.stops[call.Callee.ID]
}

func (fr *frame) summarise(key proofKey) *summary {
	if i := slices.IndexFunc(fr.proofs, func(sum *summary) bool { return sum.given == key }); i >= 0 {
		return fr.proofs[i]
	}
	sum := &summary{given: key, possible: true} // all that a recursive call may assume
	if !fr.ready {
		return sum
	}
	fr.proofs = append(fr.proofs, sum)
	var facts, needs []fact
	var returns []link.Value
	possible := false
	for _, ret := range fr.f.Marks {
		if fr.f.Instrs[ret].Op != ir.Return {
			continue
		}
		s, ok := fr.returning(ret, key)
		if !ok {
			continue
		}
		exported := fr.atReturn(s, ret)
		if possible {
			exported = fr.meet(append(facts, fr.unlessTainted(exported, facts, returns)...), append(exported, fr.unlessTainted(facts, exported, []link.Value{ret})...))
			needs = slices.DeleteFunc(needs, func(f fact) bool { return s.outcomeOf(f.root) != f.outcome })
		} else {
			for param := range link.Value(fr.f.Params) {
				if o := s.outcomeOf(param); o.Is != 0 {
					needs = append(needs, fact{root: param, outcome: o})
				}
			}
		}
		facts, possible, returns = exported, true, append(returns, ret)
		if len(facts)+len(needs) == 0 && !fr.returnsList() {
			break
		}
	}
	// After a panic that is recovered, an error may be nil and nothing checked.
	if !fr.in.Recovers || slices.ContainsFunc(key[:], func(o link.Outcome) bool { return o.Is == link.IsTrue }) || fr.reportsPanics() {
		sum.facts, sum.needs, sum.possible = facts, needs, possible
	}
	return sum
}

// returnsList reports whether a result is a slice, whose elements a later return may have checked.
func (fr *frame) returnsList() bool {
	return slices.ContainsFunc(fr.f.Marks, func(v link.Value) bool {
		ret := &fr.f.Instrs[v]
		return ret.Op == ir.Return && slices.ContainsFunc(ret.Args, func(result link.Value) bool { return fr.f.Instrs[result].Type.Kind == ir.Slice })
	})
}

// unlessTainted lends the facts about the elements of a result to some returns that
// have none, such as those of a default list. They hold there if those lists are clean.
func (fr *frame) unlessTainted(facts, have []fact, returns []link.Value) (lent []fact) {
	for _, f := range facts {
		if f.root > resultRoot || len(f.steps) < 2 || f.steps[1].sel != link.Elem || slices.ContainsFunc(have, func(h fact) bool { return h.root == f.root }) {
			continue
		}
		for _, ret := range returns {
			f.Unless = union(f.Unless, fr.unless(fr.f.Instrs[ret].Args[resultRoot-f.root], ret))
		}
		if !f.screens || f.Unless == nil { // nobody asks what a screen depends on
			lent = append(lent, f)
		}
	}
	return lent
}

// reportsPanics reports whether a deferred call sets an error.
func (fr *frame) reportsPanics() bool {
	return slices.ContainsFunc(fr.f.Marks, func(v link.Value) bool {
		return fr.f.Instrs[v].Flags&ir.Deferred != 0 && slices.ContainsFunc(fr.in.Calls(v), func(call *pointsto.Call) bool {
			return slices.ContainsFunc(call.Callee.Func.Instrs, func(in link.Instr) bool { return in.Op == ir.Store && in.Type.IsError() })
		})
	})
}

// returning returns the scope in which a return gives some outcomes, and false if it cannot.
func (fr *frame) returning(ret link.Value, key proofKey) (s *Scope, possible bool) {
	s, results := fr.at(ret), fr.f.Instrs[ret].Args
	for k, o := range key {
		if o.Is != 0 && k < len(results) {
			if s, possible = fr.assume(s, results[k], o); !possible {
				return nil, false
			}
		}
	}
	return s, true
}

func (fr *frame) atReturn(s *Scope, ret link.Value) (facts []fact) {
	above, results := fr.at(ret), fr.f.Instrs[ret].Args
	for from := s; from != nil && from.exported != nil; from = from.exported.parent {
		facts = append(facts, from.exported.facts...)
	}
	facts = fr.export(facts, ret)
	// What is proved about a result where another has its outcome. Text cannot have changed since an earlier check.
	for k, result := range results {
		p := fr.placeOf(result)
		add := func(f *fact) {
			if f.Hazards != 0 && f.root != link.None && fr.covers(f, p) {
				facts = append(facts, fact{root: resultRoot - link.Value(k), Clearance: f.Clearance})
			}
		}
		if fr.f.Instrs[result].Type.Kind == ir.String && len(results) > 1 {
			above.about(p.root, add)
		}
		for from := s; from != nil && from != above; from = from.parent {
			for i := range from.facts {
				add(&from.facts[i])
			}
		}
	}
	// What is proved about a part of a result, which another return may leave unchecked.
	for k, result := range results {
		p := fr.placeOf(result).below()
		s.about(p.root, func(f *fact) {
			if n := len(p.steps); f.Hazards != 0 && len(f.steps) > n && slices.EqualFunc(f.steps[:n], p.steps, step.same) && fr.lasts(f.place, ret) && fr.lasts(p, ret) {
				part := place{resultRoot - link.Value(k), retimed(withoutLoads(f.steps[n:]), 0)}
				facts = append(facts, fact{place: part, Clearance: f.Clearance})
			}
		})
	}
	return facts
}

// lasts reports whether a place names no one element, and is at a later time what it was when it was read.
func (fr *frame) lasts(p place, at link.Value) bool {
	for k, s := range p.steps {
		switch {
		case s.index != link.None:
			return false
		case s.kind != derefs || s.at == at:
		case s.load != link.None:
			if !fr.unchanged(p.steps[k:], s.at, at) {
				return false
			}
		default: // a callee has read it
			_, rest := fr.pathOf(p.steps[k+1:])
			read := fr.extentOf(place{p.root, p.steps[:len(p.steps)-len(rest)]})
			if slices.ContainsFunc(read.cells, func(c pointsto.Cell) bool {
				return !fr.g.Unchanged(fr.in, flow.Loc{Cell: c, Path: read.path}, s.at, at)
			}) {
				return false
			}
		}
	}
	return true
}

// export returns the facts about parameters that still hold at a place, with no trace of the instance's code.
func (fr *frame) export(facts []fact, at link.Value) (exported []fact) {
	for _, f := range facts {
		if f.Hazards != 0 && int(f.root) < fr.f.Params && fr.lasts(f.place, at) {
			f.steps, f.at = retimed(withoutLoads(f.steps), 0), 0
			exported = append(exported, f)
		}
	}
	return exported
}

// importer returns a spreader that only imports.
func (fr *frame) importer() *spreader { return &spreader{frame: fr, budget: new(spreadBudget)} }

// importAt returns a callee's facts in terms of the call's arguments, as they are at a place.
func (s *spreader) importAt(call *pointsto.Call, facts []fact, at link.Value) (imported []fact) {
	for _, f := range facts {
		v := call.At + 1 + resultRoot - f.root
		if f.root == link.None {
			imported = append(imported, f)
			continue
		} else if f.root >= 0 {
			v = call.Arg(f.root)
		}
		if v != link.None {
			inner := s.with(f.Clearance)
			inner.view, inner.asText = f.view, f.asText
			inner.cover(v, retimed(f.steps, at), at)
			imported = append(imported, inner.facts...)
		}
	}
	return imported
}

// findStoppers marks the instances that may panic or exit, and their callers.
func (c *Checker) findStoppers() {
	c.stops = c.markCallers(func(f *link.Func) bool {
		for b := range f.Blocks {
			last := f.Last(int32(b))
			if len(f.Blocks[b].Succs) == 0 && (last == 0 || f.Instrs[last-1].Op != ir.Return) {
				return true
			}
		}
		return slices.ContainsFunc(f.Marks, func(v link.Value) bool { return f.Instrs[v].Op == link.Check && len(f.Instrs[v].Verdicts) == 0 })
	})
}

// markCallers marks the instances of the functions that pass a test, and their callers.
func (c *Checker) markCallers(test func(*link.Func) bool) []bool {
	marked, passes := make([]bool, len(c.g.Instances)), make([]lazy.Bool, c.g.Funcs())
	var mark func(*pointsto.Instance)
	mark = func(in *pointsto.Instance) {
		if !marked[in.ID] {
			marked[in.ID] = true
			for _, call := range in.Callers {
				mark(call.Caller)
			}
		}
	}
	for _, in := range c.g.Instances {
		if passes[in.Func.ID].Get(func() bool { return test(in.Func) }) {
			mark(in)
		}
	}
	return marked
}
