package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

type liftKey struct {
	scope *Scope
	call  *pointsto.Call
}

// Lift returns the facts at a call, with those that its callee has gone on to
// prove about its parameters (C1).
func (c *Checker) Lift(s *Scope, call *pointsto.Call) *Scope {
	caller := c.frameOf(call.Caller)
	if !s.bearsOnCallers() || call.Callee.Recursive {
		return caller.at(call.At)
	}
	lifted, ok := c.lifted[liftKey{s, call}]
	if !ok {
		// Scopes that say the same of the parameters lift to one.
		facts, key := distinct(s.frame.export(s.aboutParams(nil), 0))
		if lifted, ok = c.alike[alikeKey{key, call}]; !ok {
			lifted = caller.extend(caller.at(call.At), caller.importer().importAt(call, facts, call.At))
			c.alike[alikeKey{key, call}] = lifted
		}
		c.lifted[liftKey{s, call}] = lifted
	}
	return lifted
}

type alikeKey struct {
	facts string
	call  *pointsto.Call
}

// distinct returns exported facts without repeats, and text that stands for them.
func distinct(facts []fact) (kept []fact, key string) {
	var lines []string
	for _, f := range facts {
		if line := fmt.Sprint(f.root, f.steps, f.Hazards, f.Unless, f.OfHost, f.OfAbs, f.IfText, f.screens); len(kept) < mostLifted && !slices.Contains(lines, line) {
			kept, lines = append(kept, f), append(lines, line)
		}
	}
	return kept, strings.Join(lines, "\n")
}

// mostLifted bounds the facts that go up to a caller; the latest are kept.
const mostLifted = 32

func (s *Scope) bearsOnCallers() bool { return s != nil && int(s.lowest) < s.frame.f.Params }

func (s *Scope) aboutParams(facts []fact) []fact {
	for ; s.bearsOnCallers(); s = s.parent {
		facts = s.also.aboutParams(append(facts, s.facts...))
	}
	return facts
}

type inheritKey struct {
	in    *pointsto.Instance
	loc   flow.Loc
	via   link.Value
	scope *Scope
}

// inheritReach bounds how many callers up a check on shared memory is looked for.
const inheritReach = 6

// Inherited returns what every caller has proved about shared memory that an
// instance reads at a place, through a pointer, in the given scope.
func (c *Checker) Inherited(in *pointsto.Instance, loc flow.Loc, at, via link.Value, s *Scope) Clearance {
	return c.inherited(in, loc, at, via, s, inheritReach)
}

func (c *Checker) inherited(in *pointsto.Instance, loc flow.Loc, at, via link.Value, s *Scope, reach int) Clearance {
	if !s.bearsOnCallers() && !c.isAlwaysChecked(in, reach) {
		return Clearance{}
	}
	if int(via) >= in.Func.Params {
		via = link.None
	}
	key := inheritKey{in, loc, via, s}
	var all Clearance
	known, forks := false, len(in.Callers) > 1 // a plain chain is quicker to follow than to look up
	if forks {
		if all, known = c.inherits[key]; !known && reach > 0 {
			c.inherits[key] = Clearance{} // for a recursion
		}
	}
	if !known && reach > 0 {
		for i, call := range in.Callers {
			lifted, outer := c.Lift(s, call), link.None
			one := lifted.ClearsMemory(loc, call.At, HandoverAt(call, via), model.AllHazards)
			if arg := call.Passed(via); arg != link.None {
				outer = call.Caller.Func.Base(arg)
			}
			one.merge(c.inherited(call.Caller, loc, call.At, outer, c.trim(lifted, link.Value(call.Caller.Func.Params), model.AllHazards), reach-1), model.AllHazards)
			if one.Hazards != 0 && c.g.ChangesFirst(call, loc) {
				one = lifted.Everything(model.AllHazards)
			}
			if i > 0 {
				one.Hazards, one.Unless = one.Hazards&all.Hazards, union(one.Unless, all.Unless)
				one.limitLike(&all)
			}
			if all = one; all.Hazards == 0 {
				break
			}
		}
		if forks {
			c.inherits[key] = all
		}
	}
	if all.Hazards == 0 || !c.g.Unchanged(in, loc, link.None, at) {
		return Clearance{}
	}
	return all
}

// isAlwaysChecked reports whether every chain of so many calls to an instance has
// proved something. Most have not, whatever the memory that is asked about.
func (c *Checker) isAlwaysChecked(in *pointsto.Instance, reach int) bool {
	fr, bit := c.frameOf(in), uint8(1)<<reach
	if fr.chainsKnown&bit == 0 {
		fr.chainsKnown |= bit
		if reach > 0 && len(in.Callers) > 0 && !slices.ContainsFunc(in.Callers, func(call *pointsto.Call) bool {
			s := c.At(call.Caller, call.At)
			return (s == nil || s.hazards == 0) && !c.isAlwaysChecked(call.Caller, reach-1)
		}) {
			fr.chainsChecked |= bit
		}
	}
	return fr.chainsChecked&bit != 0
}
