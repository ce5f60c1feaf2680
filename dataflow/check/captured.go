package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// This file follows a verdict that a func literal leaves in a variable. The body
// of a loop over an iterator is such a literal, and returns or breaks in that way.

// mostSetters bounds the stores to such a variable.
const mostSetters = 16

// byLiterals returns what holds if a variable has an outcome that only the function's own literals can give it.
func (fr *frame) byLiterals(load link.Value, o link.Outcome) (facts []fact) {
	variable := fr.f.Instrs[load].Args[0]
	isZero := o.Is != link.IsTrue && (o.Is != link.IsText || o.Text == "" || o.Text == "0")
	if isZero || fr.f.Instrs[variable].Op != ir.Alloc || fr.f.Instrs[variable].Flags&ir.Local != 0 {
		return nil
	}
	cell := fr.g.PointsTo(fr.in, variable)[0]
	if object := fr.g.Object(cell); object.Shared() || object.Coarse || len(fr.g.Stores(cell)) > mostSetters {
		return nil
	}
	for _, store := range fr.g.Stores(cell) {
		instrs := store.In.Func.Instrs
		if args := instrs[store.At].Args; len(args) < 2 || !mayBe(&instrs[args[1]], o) {
			continue
		}
		proved := fr.atStore(store, variable, o)
		if facts != nil {
			proved = fr.meet(facts, proved)
		}
		if facts = proved; len(facts) == 0 {
			return nil
		}
	}
	return facts
}

// atStore returns what a literal has proved about its captures, where it gives a variable an outcome.
func (fr *frame) atStore(store pointsto.Point, variable link.Value, o link.Outcome) []fact {
	if !store.In.Func.Closure || store.In.Recursive {
		return nil
	}
	made := fr.literalOf(store.In)
	if made == link.None {
		return nil
	}
	body := fr.frameOf(store.In)
	s, _ := body.assume(body.at(store.At), body.f.Instrs[store.At].Args[1], o)
	captures, importer := fr.captures(made), fr.importer()
	for _, f := range body.export(s.since(nil), store.At) {
		if f.root != 0 || len(f.steps) < 2 {
			continue
		}
		i := slices.IndexFunc(captures, func(capture *link.Instr) bool { return fr.f.Instrs[capture.Args[0]].Sel == f.steps[1].sel })
		if i >= 0 && fr.outlasts(captures[i].Args[1], variable) {
			inner := importer.with(f.Clearance)
			inner.view, inner.asText = f.view, f.asText
			inner.cover(captures[i].Args[1], retimed(f.steps[2:], made), made)
			importer.facts = append(importer.facts, inner.facts...)
		}
	}
	return importer.facts
}

// literalOf returns the instruction that makes the only closure which an instance runs, or None.
func (fr *frame) literalOf(body *pointsto.Instance) link.Value {
	closures := fr.g.PointsTo(body, 0)
	if len(closures) != 1 || fr.g.Object(closures[0]).In != fr.in {
		return link.None
	}
	return fr.g.Object(closures[0]).At
}

// outlasts reports whether a captured variable keeps its one value for as long as a verdict's variable lives.
func (fr *frame) outlasts(captured, verdict link.Value) bool {
	cells := fr.g.PointsTo(fr.in, captured)
	if fr.f.Instrs[captured].Op != ir.Alloc || len(cells) != 1 || len(fr.g.Stores(cells[0])) != 1 {
		return false
	}
	set := fr.g.Stores(cells[0])[0]
	return set.In == fr.in && (!fr.f.InLoop(set.At) || fr.f.Precedes(set.At, verdict))
}
