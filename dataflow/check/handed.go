package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// This file tells the object that was checked from the others that share its cells (G2).

// A Handover holds the values through which memory is reached at a place.
type Handover struct {
	Values []link.Value
	// call is set if they are its arguments, and its callee may read through any pointer that they lead to.
	call *pointsto.Call
}

// HandoverAt returns what a call hands to a callee that reads through via.
func HandoverAt(call *pointsto.Call, via link.Value) Handover {
	if arg := call.Passed(via); arg != link.None {
		return Handover{Values: []link.Value{arg}}
	}
	return Handover{call.Instr().Args, call}
}

// takesOtherWay reports whether an argument points straight to a cell, to which the callee may also come by another way.
func (fr *frame) takesOtherWay(call *pointsto.Call, straight link.Value, cell pointsto.Cell) bool {
	top := fr.g.Top(cell)
	if call == nil || !slices.Contains(call.Instr().Args, straight) || !fr.pointsInto(fr.in, straight, top) {
		return false
	}
	key := wayKey{call, straight, top}
	takes, known := fr.otherWays[key]
	if !known {
		takes = fr.findOtherWay(call, straight, top)
		fr.otherWays[key] = takes
	}
	return takes
}

type wayKey struct {
	call *pointsto.Call
	arg  link.Value
	top  pointsto.Cell
}

func (fr *frame) findOtherWay(call *pointsto.Call, straight link.Value, top pointsto.Cell) bool {
	cells := fr.g.Beyond(top)
	for _, v := range call.Instr().Args {
		if v != straight {
			cells = append(cells, fr.g.PointsTo(fr.in, v)...)
		}
	}
	leadsBack := !fr.g.Reach(cells, link.Any, func(reached pointsto.Cell) bool { return fr.g.Top(reached) != top })
	byVariable := fr.g.Object(top).Shared() || call.Callee.Func.Closure
	return (leadsBack || byVariable) && !fr.readsOnlyBy(call.Callee, top, func(n flow.Node) bool {
		in, instr := fr.g.Instance(n), fr.g.Instr(n)
		return in == call.Callee && instr.Op == ir.Param && call.Passed(fr.g.Key(n).At) == straight ||
			!leadsBack && instr.Op == ir.Load && fr.pointsInto(in, instr.Args[0], top) // one of its own parts
	})
}

// sharedOn returns the cells, on the way from some to another, that a library's value
// points to more than once, as the entries of a decoded map do.
func (c *Checker) sharedOn(cell pointsto.Cell, from []pointsto.Cell) (shared []pointsto.Cell) {
	for {
		top := c.g.Top(cell)
		holders := c.g.Holders(top)
		if len(holders) == 0 || slices.ContainsFunc(from, func(start pointsto.Cell) bool { return c.g.Top(start) == top }) {
			return shared
		} else if len(holders) > 1 {
			shared = append(shared, top)
		}
		cell = holders[0]
	}
}

// handing appends those of some values, or of a closure's captures, that lead to
// a fact's place and to no sibling element that it could be mistaken for.
func (fr *frame) handing(handed, values []link.Value, f *fact, specific int) []link.Value {
	for _, v := range values {
		if fr.f.Instrs[v].Op == ir.Closure {
			for _, store := range fr.captures(v) {
				handed = fr.handing(handed, store.Args[1:2], f, specific)
			}
		} else if fr.f.Instrs[v].Type.Refers() { // a copy leads to no memory
			p := fr.placeOf(v).below()
			if n := min(len(p.steps), len(f.steps)); p.root == f.root && specific < n && slices.EqualFunc(p.steps[:n], f.steps[:n], step.same) {
				handed = append(handed, v)
			}
		}
	}
	return handed
}

// mayStray reports whether, between a value that is handed on and the checked place below it, a read may turn to a sibling.
func (fr *frame) mayStray(checked place, handed link.Value, cell pointsto.Cell, call *pointsto.Call) bool {
	if len(checked.steps) <= len(fr.placeOf(handed).below().steps) {
		return false
	}
	shared := fr.sharedOn(cell, fr.unboxed(nil, fr.g.PointsTo(fr.in, handed)))
	if len(shared) == 0 || call == nil {
		return len(shared) > 0
	}
	var onTheWay []pointsto.Cell
	for i := 1; i <= len(checked.steps); i++ {
		if i == len(checked.steps) || checked.steps[i].kind == derefs {
			onTheWay = append(onTheWay, fr.extentOf(place{checked.root, checked.steps[:i]}).cells...)
		}
	}
	keeps := func(n flow.Node) bool {
		load := fr.g.Instr(n)
		if load.Op != ir.Load {
			return false
		}
		cells := fr.g.PointsTo(fr.g.Instance(n), load.Args[0])
		return len(cells) > 0 && !slices.ContainsFunc(cells, func(c pointsto.Cell) bool { return !slices.Contains(onTheWay, c) })
	}
	return slices.ContainsFunc(shared, func(top pointsto.Cell) bool { return !fr.readsOnlyBy(call.Callee, top, keeps) })
}

// isRepointed reports whether a pointer on the way to a place may be another than
// was checked, when it is read for a place that an instruction gets, or by that instruction.
func (fr *frame) isRepointed(checked, handed place, at link.Value) bool {
	read := -1
	for i := 0; i <= len(checked.steps); i++ {
		if i < len(checked.steps) && checked.steps[i].kind != derefs {
			continue
		}
		if read >= 0 && (i < len(checked.steps) || i <= len(handed.steps)) {
			until, later := at, fr.in.Calls(at)
			if i <= len(handed.steps) {
				until, later = handed.steps[read].at, nil
			}
			if fr.mayChange(place{checked.root, checked.steps[:i]}, checked.steps[read].at, until, later) {
				return true
			}
		}
		read = i
	}
	return false
}

// mayChange reports whether a place may differ between two instructions, or before some calls have run.
func (fr *frame) mayChange(p place, from, until link.Value, later []*pointsto.Call) bool {
	return (from != until || len(later) > 0) && slices.ContainsFunc(fr.extentOf(p).cells, func(c pointsto.Cell) bool {
		loc := flow.Loc{Cell: c}
		return !fr.g.Unchanged(fr.in, loc, from, until) || slices.ContainsFunc(later, func(call *pointsto.Call) bool {
			return fr.g.ChangesFirst(call, loc) || fr.g.Changes(call.Callee, c) && !fr.onlyClears(call.Callee, c)
		})
	})
}

// isOneOfSeveral reports whether the cell of a place stands for elements of an array that the place leaves out.
func (fr *frame) isOneOfSeveral(p place, cell pointsto.Cell) bool {
	elements := 0
	for c := cell; c != 0; {
		var sel link.Sel
		if c, sel = fr.g.Parent(c); sel == link.Elem {
			elements++
		}
	}
	for _, s := range p.steps[max(lastDeref(p.steps), 0):] {
		if s.kind == selects && fr.g.Selector(s.sel).Kind == link.Element {
			elements--
		}
	}
	return elements > 0 || fr.isOfAPart(p)
}

// isOfAPart reports whether a place lies in a slice that may have fewer elements than its array: one that is cut, or nil.
func (fr *frame) isOfAPart(p place) bool {
	list, last := p.root, lastDeref(p.steps)
	if last < 0 {
		return false
	} else if before := lastDeref(p.steps[:last]); before >= 0 {
		if list = p.steps[before].load; list == link.None {
			return false
		}
	}
	if fr.f.Instrs[list].Type.Kind != ir.Slice {
		return false
	}
	makers, _ := fr.g.Makers(fr.g.ValueOf(fr.in, list, 0), nil)
	return slices.ContainsFunc(makers, func(n flow.Node) bool { return fr.g.Instr(n).Op == ir.Copy || fr.g.Instr(n).Flags&ir.Nil != 0 })
}

// captures returns the stores that fill a new closure.
func (fr *frame) captures(closure link.Value) (stores []*link.Instr) {
	for v := closure + 1; fr.f.Instrs[v].Op != ir.End && fr.f.Instrs[v].Op != ir.Apply; v++ {
		if instr := &fr.f.Instrs[v]; instr.Op == ir.Store && fr.f.Base(instr.Args[0]) == closure {
			stores = append(stores, instr)
		}
	}
	return stores
}
