package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// This file takes facts along the edges between blocks, and through their joins.

// enter returns the scope at the start of a block. Edges that close a loop
// are left out: they hold whatever the loop started with.
func (fr *frame) enter(b int32) *Scope {
	if b == 0 {
		return nil
	}
	above := fr.at(fr.f.Last(fr.f.Idom(b)))
	var facts []fact
	first := true
	for _, pred := range fr.f.Blocks[b].Preds {
		if fr.f.Dominates(b, pred) {
			continue
		}
		if pred > b {
			return above // a jump into a loop
		}
		way := fr.edge(pred, b)
		if len(fr.f.Blocks[b].Preds) == 1 && way != above && way.parent == above && !slices.ContainsFunc(way.facts, isUnproved) {
			return fr.commit(above, way.facts, fr.f.Start(b)) // as most do, with no copy
		}
		since := append(way.since(above), fr.behindNil(pred, b)...)
		if !first {
			since = fr.meet(facts, since)
		}
		if facts, first = since, false; len(facts) == 0 {
			break
		}
	}
	return fr.commit(above, slices.DeleteFunc(facts, isUnproved), fr.f.Start(b))
}

// isUnproved reports whether a fact has no check, as those of behindNil, which serve only to keep others.
func isUnproved(f fact) bool { return f.Hazards != 0 && f.By.In == nil }

// behindNil returns facts for the pointers that are nil on the way to a join. Nothing is
// behind them, so an optional field is checked if it is so wherever it is there.
func (fr *frame) behindNil(from, join int32) (facts []fact) {
	if len(fr.f.Blocks[join].Preds) == 1 {
		return nil
	}
	for _, test := range blankTests(fr.f, from, join, fr.f.Idom(join)) {
		if pointer := fr.f.Instrs[test].Args[0]; fr.f.Instrs[pointer].Type.Kind == ir.Pointer {
			facts = append(facts, fr.spread(pointer, Clearance{Hazards: model.AllHazards &^ model.NeedsPerson}, test, false)...)
		}
	}
	return facts
}

// edge returns the scope on the way from one block to the next.
func (fr *frame) edge(from, to int32) *Scope {
	block, scope := &fr.f.Blocks[from], fr.at(fr.f.Last(from))
	if block.Cond == link.None || block.Succs[0] == block.Succs[1] {
		return scope
	}
	if fr.edges == nil {
		fr.edges = make([][2]knownScope, len(fr.f.Blocks))
	}
	way, outcome := &fr.edges[from][0], link.IsTrue
	if block.Succs[1] == to {
		way, outcome = &fr.edges[from][1], link.IsFalse
	}
	if way.known {
		return way.Scope
	}
	if outcome == link.IsFalse && rangesOverText(fr.f, block) {
		scope = fr.extend(scope, fr.everyCharacter(from))
	} else if outcome == link.IsFalse {
		scope = fr.extend(scope, fr.everyElement(from, func(latch int32) ([]fact, bool) {
			if latch == from {
				return scope.since(fr.at(fr.f.Last(fr.f.Idom(block.Succs[0])))), true
			} else if fr.changes[latch] == nil {
				return nil, true
			}
			return fr.edge(latch, from).since(scope), true
		}))
	}
	scope, _ = fr.assume(scope, block.Cond, link.Outcome{Is: outcome})
	if outcome == link.IsFalse && carriesVerdict(fr.f, from) {
		scope = fr.extend(scope, []fact{{root: block.Cond, outcome: link.Outcome{Is: outcome}}})
	}
	*way = knownScope{scope, true}
	return scope
}

// meet returns what holds if either list does (G1).
func (fr *frame) meet(a, b []fact) (both []fact) {
	keep := func(from, other []fact) {
		for _, f := range from {
			if f.Hazards == 0 {
				continue
			}
			var agreed Clearance
			for i := range other {
				if fr.covers(&other[i], f.place) {
					if agreed.merge(other[i].Clearance, f.Hazards); other[i].Hazards&pathHazards == pathHazards && other[i].Unless == nil {
						agreed.Screened |= f.Hazards & model.Climbs // a confined path does no more harm
					}
				}
			}
			if f.screens && len(agreed.Unless) > 0 {
				agreed = Clearance{Hazards: agreed.Screened}
			} else if f.screens {
				agreed.Hazards |= agreed.Screened
			}
			unless := union(f.Unless, agreed.Unless)
			repeated := slices.ContainsFunc(both, func(g fact) bool {
				return (f.screens || !g.screens) && (g.Unless == nil || unless != nil) && agreed.Hazards&^g.Hazards == 0 && len(g.steps) == len(f.steps) && fr.covers(&g, f.place)
			})
			if agreed.Hazards != 0 && !repeated {
				if f.byComparison() && !f.screens && agreed.proof() != 0 && agreed.Hazards&model.ChoosesProgram == 0 {
					f.By = agreed.By // the weaker check says what can undo them both
				}
				f.Hazards, f.Unless, f.blank = agreed.Hazards, unless, f.blank || agreed.blank
				f.limitLike(&agreed)
				both = append(both, f)
			}
		}
	}
	keep(a, b)
	keep(b, a)
	return both
}

func union(a, b []flow.Node) []flow.Node {
	for _, n := range b {
		if !slices.Contains(a, n) {
			a = append(slices.Clip(a), n)
		}
	}
	return a
}
