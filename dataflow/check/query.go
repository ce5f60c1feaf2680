package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// At returns the facts that hold just before an instruction.
func (c *Checker) At(in *pointsto.Instance, v link.Value) *Scope { return c.frameOf(in).at(v) }

// Into returns the facts that hold on the way into a block from one of its predecessors.
func (c *Checker) Into(in *pointsto.Instance, block, pred int32) *Scope {
	return c.frameOf(in).edge(in.Func.Blocks[block].Preds[pred], block)
}

// Asks reports whether a person may be asked, or a bypass read, during a call of the instance.
func (c *Checker) Asks(in *pointsto.Instance) bool { return c.asks[in.ID] }

// Outcome returns what the scope knows of a call's result or a check's verdict.
func (s *Scope) Outcome(v link.Value) link.Outcome { return s.outcomeOf(v) }

// Suppose returns the facts that a check of some values at a place would give.
func (c *Checker) Suppose(in *pointsto.Instance, at link.Value, values []link.Value, shown bool) *Scope {
	fr := c.frameOf(in)
	var facts []fact
	for _, v := range values {
		facts = append(facts, fr.spread(v, Clearance{Hazards: model.AllHazards}, at, shown)...)
	}
	return fr.extend(nil, facts)
}

// Both returns the facts of two places that one run of an instance has passed.
func (c *Checker) Both(a, b *Scope) *Scope {
	switch {
	case a == nil || a == b || b != nil && a.within(b):
		return b
	case b == nil || b.within(a):
		return a
	case a.also != nil && a.parent.also != nil && a.parent.parent.also != nil:
		return a // forgetting facts is safe, and bounds the combinations
	}
	if c.pairs[[2]*Scope{a, b}] == nil {
		c.pairs[[2]*Scope{a, b}] = &Scope{
			frame: a.frame, parent: a, also: b, from: link.None,
			hazards: a.hazards | b.hazards, lowest: min(a.lowest, b.lowest),
		}
	}
	return c.pairs[[2]*Scope{a, b}]
}

// within reports whether t has all the facts of s.
func (s *Scope) within(t *Scope) bool {
	for ; t != nil && t != s && t.from == link.None; t = t.parent {
		if t.also != nil && s.within(t.also) {
			return true
		}
	}
	return t == s || t != nil && s.from != link.None && s.frame.f.Precedes(s.from, t.from)
}

// Trim returns the scope without the facts, as far as they are its latest,
// that cannot bear on the wanted hazards of a node or of what it is made from.
func (c *Checker) Trim(s *Scope, n flow.Node, want model.Hazards) *Scope {
	if s == nil {
		return nil
	}
	return c.trim(s, max(c.g.Place(n), link.Value(s.frame.f.Params)), want)
}

func (c *Checker) trim(s *Scope, last link.Value, want model.Hazards) *Scope {
	for ; s != nil && s.hazards&want != 0 && s.lowest <= last; s = s.parent {
		if s.also != nil {
			return c.Both(c.trim(s.parent, last, want), c.trim(s.also, last, want))
		}
		for i := range s.facts {
			if f := &s.facts[i]; f.Hazards&want != 0 && f.root <= last {
				return s
			}
		}
	}
	return nil
}

// Everything returns what the scope clears of any data.
func (s *Scope) Everything(want model.Hazards) (c Clearance) {
	if s != nil && s.hazards&want != 0 && s.lowest == link.None {
		s.about(link.None, func(f *fact) { c.merge(f.Clearance, want) })
	}
	return c
}

// Clears returns what the scope proves about a value.
func (s *Scope) Clears(n flow.Node, want model.Hazards) Clearance {
	c := s.Everything(want)
	if s == nil || s.hazards&want == 0 {
		return c
	}
	fr, k := s.frame, s.frame.g.Key(n)
	if k.Kind != flow.Value && k.Kind != flow.Deep || s.lowest > k.At {
		return c
	}
	whole := fr.placeOf(k.At)
	var p, elements place
	s.about(whole.root, func(f *fact) {
		if f.Hazards&want == 0 {
			return
		}
		if p.steps == nil {
			p, elements = whole.below(fr.stepsOf(k.Path)...), whole.below(deref(k.Via), step{sel: link.Elem, index: link.None})
		}
		covered := fr.covers(f, p) || k.Kind == flow.Deep && fr.f.Instrs[k.At].Type.Kind == ir.Slice && fr.covers(f, elements) ||
			k.Kind == flow.Deep && fr.f.Instrs[k.At].Type.Kind == ir.Pointer && fr.covers(f, whole.below(deref(k.Via)))
		if covered && (k.Kind == flow.Value || fr.untouched(k.At, f.at, k.Via)) {
			c.merge(f.Clearance, want)
		}
	})
	return c
}

// untouched reports whether all that v refers to is the same at two places.
func (fr *frame) untouched(v, a, b link.Value) bool {
	return a == b || fr.g.Reach(fr.g.PointsTo(fr.in, v), fr.f.Instrs[v].Type, func(c pointsto.Cell) bool {
		return !slices.ContainsFunc(fr.g.Locs(nil, c, 0), func(loc flow.Loc) bool { return !fr.g.Unchanged(fr.in, loc, a, b) })
	})
}

// ClearsMemory returns what the scope proves about a location as it is at a
// place, where it is reached through one of some values.
func (s *Scope) ClearsMemory(loc flow.Loc, at link.Value, through []link.Value, want model.Hazards) Clearance {
	c := s.Everything(want)
	for ; s != nil && s.hazards&want != 0; s = s.parent {
		if s.also != nil {
			c.merge(s.also.ClearsMemory(loc, at, through, want), want)
		}
		for i := range s.facts {
			if f := &s.facts[i]; f.Hazards&want != 0 && f.root != link.None && s.frame.coversMemory(f, loc, at, through) {
				c.merge(f.Clearance, want)
			}
		}
	}
	return c
}

// coversMemory matches a fact by cells. Two objects may share a cell, so the
// fact must be about a single object, or about one that is being handed on.
func (fr *frame) coversMemory(f *fact, loc flow.Loc, at link.Value, through []link.Value) bool {
	last := lastDeref(f.steps)
	if last < 0 && (f.byComparison() || !fr.f.Instrs[f.root].Type.Refers()) {
		return false
	}
	if _, sel := fr.g.Parent(loc.Cell); f.byComparison() && loc.Path == 0 && !fr.g.Hidden(loc.Cell) && !fr.g.Overlap(sel, f.steps[len(f.steps)-1].sel) && f.steps[len(f.steps)-1].kind == selects {
		return false // a quick test: what is compared has no parts
	}
	specific := slices.IndexFunc(f.steps, func(s step) bool { return s.index != link.None })
	handed := slices.ContainsFunc(through, func(v link.Value) bool { return fr.hands(v, f, specific) })
	if !handed && (specific >= 0 || !fr.g.Object(loc.Cell).Single()) {
		return false
	}
	cells, pointed := fr.cellsOf(f.place)
	if !handed && len(cells) > 1 {
		return false
	}
	seen := f.at
	found := slices.ContainsFunc(cells, func(outer flow.Loc) bool { return !pointed && fr.encloses(outer, loc) })
	if found {
		seen = f.steps[last].at
	} else if !f.byComparison() {
		var held []pointsto.Cell
		for _, outer := range cells {
			held = append(held, outer.Cell)
		}
		t := link.Any
		if !pointed {
			t = aggregate
		}
		fr.g.Reach(held, t, func(c pointsto.Cell) bool {
			found = found || fr.encloses(flow.Loc{Cell: c}, loc)
			return !found
		})
	}
	return found && fr.g.Unchanged(fr.in, loc, seen, at)
}

func (f *fact) byComparison() bool {
	return f.By.In != nil && f.By.In.Func.Instrs[f.By.At].Op != link.Check
}

var aggregate = &link.Type{Kind: ir.Struct}

// hands reports whether passing v on passes the fact's place, and no sibling
// element that it could be mistaken for.
func (fr *frame) hands(v link.Value, f *fact, specific int) bool {
	if fr.f.Instrs[v].Op == ir.Closure {
		return slices.ContainsFunc(fr.captures(v), func(store *link.Instr) bool { return fr.hands(store.Args[1], f, specific) })
	}
	p := fr.placeOf(v).below()
	n := min(len(p.steps), len(f.steps))
	return p.root == f.root && specific < n && slices.EqualFunc(p.steps[:n], f.steps[:n], step.same)
}

// captures returns the stores that fill a new closure.
func (fr *frame) captures(closure link.Value) (stores []*link.Instr) {
	for v := closure + 1; fr.f.Instrs[v].Op != ir.End && fr.f.Instrs[v].Op != ir.Apply; v++ {
		if instr := &fr.f.Instrs[v]; instr.Op == ir.Store && flow.Base(fr.f, instr.Args[0]) == closure {
			stores = append(stores, instr)
		}
	}
	return stores
}

// cellsOf returns where a place is in memory or, if pointed, what it points to.
func (fr *frame) cellsOf(p place) (locs []flow.Loc, pointed bool) {
	cells, pointed := fr.g.PointsTo(fr.in, p.root), !fr.f.Instrs[p.root].Type.Kind.Aggregate()
	for i, s := range p.steps {
		var next []pointsto.Cell
		switch {
		case s.kind == derefs && s.load != link.None && s.addressed == 0:
			next = fr.g.PointsTo(fr.in, fr.f.Instrs[s.load].Args[0])
		case s.kind == derefs && pointed:
			next = cells
		case s.kind == derefs:
			for _, c := range cells {
				next = append(next, fr.g.Content(c)...)
			}
		case s.kind == selects:
			for _, c := range cells {
				for _, child := range fr.g.Children(c) {
					if _, sel := fr.g.Parent(child); sel == s.sel || s.sel == link.Elem && fr.g.Overlap(sel, s.sel) {
						next = append(next, child)
					}
				}
			}
			if path, rest := fr.pathOf(p.steps[i:]); len(next) == 0 && len(rest) == 0 && len(cells) == 1 {
				return []flow.Loc{{Cell: cells[0], Path: path}}, false
			}
		default:
			continue
		}
		cells, pointed = next, false
	}
	for _, c := range cells {
		locs = append(locs, flow.Loc{Cell: c})
	}
	return locs, pointed
}

// encloses reports whether a location is another, or a part of it.
func (fr *frame) encloses(outer, loc flow.Loc) bool {
	if outer.Path != 0 {
		return outer == loc
	}
	for c := loc.Cell; c != 0; {
		parent, sel := fr.g.Parent(c)
		// A command's display shows what its sinks hold.
		if shown := fr.g.Selector(sel).Shown; c == outer.Cell || shown != 0 && fr.g.Child(parent, shown) == outer.Cell {
			return true
		}
		c = parent
	}
	return false
}

type liftKey struct {
	scope *Scope
	call  *pointsto.Call
}

// Lift returns the facts at a call, with those that its callee has gone on to
// prove about its parameters (C1).
func (c *Checker) Lift(s *Scope, call *pointsto.Call) *Scope {
	caller := c.frameOf(call.Caller)
	if s == nil || int(s.lowest) >= s.frame.f.Params || call.Callee.Recursive {
		return caller.at(call.At)
	}
	lifted, ok := c.lifted[liftKey{s, call}]
	if !ok {
		// Scopes that say the same of the parameters lift to one.
		facts, key := distinct(s.frame.export(s.aboutParams(nil), 0))
		if lifted, ok = c.alike[alikeKey{key, call}]; !ok {
			budget := spreadBudget
			lifted = caller.extend(caller.at(call.At), caller.importAt(call, facts, call.At, &budget))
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
		if line := fmt.Sprint(f.root, f.steps, f.Hazards, f.Unless); len(kept) < mostLifted && !slices.Contains(lines, line) {
			kept, lines = append(kept, f), append(lines, line)
		}
	}
	return kept, strings.Join(lines, "\n")
}

// mostLifted bounds the facts that go up to a caller; the latest are kept.
const mostLifted = 32

func (s *Scope) aboutParams(facts []fact) []fact {
	for ; s != nil && int(s.lowest) < s.frame.f.Params; s = s.parent {
		facts = s.also.aboutParams(append(facts, s.facts...))
	}
	return facts
}

type inheritKey struct {
	in    *pointsto.Instance
	loc   flow.Loc
	scope *Scope
}

// inheritReach bounds how many callers up a check on shared memory is looked for.
const inheritReach = 6

// Inherited returns what every caller has proved about shared memory that an
// instance reads at a place, in the given scope.
func (c *Checker) Inherited(in *pointsto.Instance, loc flow.Loc, at link.Value, s *Scope) Clearance {
	return c.inherited(in, loc, at, s, inheritReach)
}

func (c *Checker) inherited(in *pointsto.Instance, loc flow.Loc, at link.Value, s *Scope, reach int) Clearance {
	key := inheritKey{in, loc, s}
	all, ok := c.inherits[key]
	if !ok && reach > 0 {
		c.inherits[key] = Clearance{}
		for i, call := range in.Callers {
			lifted := c.Lift(s, call)
			one := lifted.ClearsMemory(loc, call.At, call.Instr().Args, model.AllHazards)
			one.merge(c.inherited(call.Caller, loc, call.At, c.trim(lifted, link.Value(call.Caller.Func.Params), model.AllHazards), reach-1), model.AllHazards)
			if i > 0 {
				one.Hazards, one.Unless = one.Hazards&all.Hazards, union(one.Unless, all.Unless)
			}
			if all = one; all.Hazards == 0 {
				break
			}
		}
		c.inherits[key] = all
	}
	if all.Hazards == 0 || !c.g.Unchanged(in, loc, link.None, at) {
		return Clearance{}
	}
	return all
}

// Approves reports whether a value is surely true, or a nil error.
func (c *Checker) Approves(in *pointsto.Instance, v link.Value) bool {
	if in.Func.Instrs[v].Op == ir.Load {
		v = c.frameOf(in).storedIn(v, link.Outcome{})
	}
	if v == link.None || in.Func.Instrs[v].Op != ir.Const || in.Func.Instrs[v].Flags&ir.Zero != 0 {
		return false
	}
	is := outcomeOf(&in.Func.Instrs[v]).Is
	return is == link.IsTrue || is == link.IsNil
}
