package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A proofKey holds what is known of a call's first results.
type proofKey [4]link.Outcome

// A summary is what an instance's return proves, in terms of its parameters,
// given some outcomes (G3). Result k has the root resultRoot - k.
type summary struct {
	facts    []fact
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
func (fr *frame) byCall(apply link.Value, key proofKey) (facts []fact, possible bool) {
	calls := fr.in.Calls(apply)
	for _, call := range calls {
		if !fr.mayProve(call, key) {
			return nil, true
		}
		sum := fr.frameOf(call.Callee).summarise(key)
		if !sum.possible {
			continue
		}
		budget, proved := spreadBudget, sum.facts
		if call.Instr().Flags&link.Callback != 0 {
			// A search's true says that some call passed, and its false that each element failed.
			proved = slices.DeleteFunc(slices.Clone(proved), func(f fact) bool {
				ofElement := f.root > 0 || f.root == 0 && call.Binds == pointsto.Dropped
				return ofElement != (key[0].Is == link.IsFalse)
			})
		}
		imported := fr.importFrom(call, proved, &budget)
		if possible {
			imported = fr.meet(facts, imported)
		}
		if facts, possible = imported, true; len(facts) == 0 {
			break
		}
	}
	return facts, possible || len(calls) == 0 || fr.f.Instrs[apply].Flags&link.Callback != 0
}

// mayProve spares the callees that can say nothing: a plain return proves
// something only where another path does not return.
func (fr *frame) mayProve(call *pointsto.Call, key proofKey) bool {
	return key != proofKey{} || fr.stops[call.Callee.ID]
}

func (fr *frame) summarise(key proofKey) *summary {
	if sum := fr.proofs[key]; sum != nil {
		return sum
	}
	sum := &summary{possible: true} // all that a recursive call may assume
	if !fr.ready {
		return sum
	}
	if fr.proofs == nil {
		fr.proofs = map[proofKey]*summary{}
	}
	fr.proofs[key] = sum
	var facts []fact
	possible := false
	for _, ret := range fr.f.Marks {
		if fr.f.Instrs[ret].Op != ir.Return {
			continue
		}
		exported, ok := fr.atReturn(ret, key)
		if !ok {
			continue
		}
		if possible {
			exported = fr.meet(facts, exported)
		}
		if facts, possible = exported, true; len(facts) == 0 {
			break
		}
	}
	// After a panic that is recovered, an error may be nil and nothing checked.
	if !fr.in.Recovers || slices.ContainsFunc(key[:], func(o link.Outcome) bool { return o.Is == link.IsTrue }) || fr.reportsPanics() {
		sum.facts, sum.possible = facts, possible
	}
	return sum
}

// reportsPanics reports whether a deferred call sets an error.
func (fr *frame) reportsPanics() bool {
	return slices.ContainsFunc(fr.f.Marks, func(v link.Value) bool {
		return fr.f.Instrs[v].Flags&ir.Deferred != 0 && slices.ContainsFunc(fr.in.Calls(v), func(call *pointsto.Call) bool {
			return slices.ContainsFunc(call.Callee.Func.Instrs, func(in link.Instr) bool { return in.Op == ir.Store && in.Type.IsError() })
		})
	})
}

func (fr *frame) atReturn(ret link.Value, key proofKey) (facts []fact, possible bool) {
	above, results := fr.at(ret), fr.f.Instrs[ret].Args
	s := above
	for k, o := range key {
		if o.Is != 0 && k < len(results) {
			if s, possible = fr.assume(s, results[k], o); !possible {
				return nil, false
			}
		}
	}
	for from := s; from != nil && from.exported != nil; from = from.exported.parent {
		facts = append(facts, from.exported.facts...)
	}
	facts = fr.export(facts, ret)
	// What only the outcome proves about another result.
	for _, f := range s.since(above) {
		for k, result := range results {
			if f.Hazards != 0 && f.root != link.None && fr.covers(&f, fr.placeOf(result)) {
				facts = append(facts, fact{place: place{root: resultRoot - link.Value(k)}, Clearance: f.Clearance})
			}
		}
	}
	return facts, true
}

// export returns the facts about parameters that still hold at a place, with no trace of the instance's code.
func (fr *frame) export(facts []fact, at link.Value) (exported []fact) {
	for _, f := range facts {
		if f.Hazards == 0 || int(f.root) >= fr.f.Params {
			continue
		}
		holds := true
		for k, s := range f.steps {
			holds = holds && s.index == link.None && (s.kind != derefs || s.load == link.None || fr.unchanged(f.steps[k:], s.at, at))
		}
		if holds {
			f.steps, f.at = retimed(withoutLoads(f.steps), 0), 0
			exported = append(exported, f)
		}
	}
	return exported
}

// importFrom returns a callee's facts in terms of the call's arguments, once it has returned.
func (fr *frame) importFrom(call *pointsto.Call, facts []fact, budget *int) []fact {
	return fr.importAt(call, facts, call.At+1, budget)
}

func (fr *frame) importAt(call *pointsto.Call, facts []fact, at link.Value, budget *int) (imported []fact) {
	for _, f := range facts {
		v := call.At + 1 + resultRoot - f.root
		if f.root == link.None {
			imported = append(imported, f)
			continue
		} else if f.root >= 0 {
			v = call.Arg(f.root)
		}
		if v != link.None {
			s := &spreader{frame: fr, Clearance: f.Clearance, shown: f.shown, budget: budget}
			s.cover(v, retimed(f.steps, at), at)
			imported = append(imported, s.facts...)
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
	marked, passes := make([]bool, len(c.g.Instances)), map[*link.Func]bool{}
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
		if _, tested := passes[in.Func]; !tested {
			passes[in.Func] = test(in.Func)
		}
		if passes[in.Func] {
			mark(in)
		}
	}
	return marked
}
