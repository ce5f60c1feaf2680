package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A setID names a set of cells. Set 0 is always empty.
type setID int32

type set struct {
	cells []Cell
	// The uses have seen cells[:done].
	done int32
	// index is that of the set's cellIndex, once it has many cells. As long as it has them all from
	// one use, and so in another set's order, it shares that set's array, and this is minus the use.
	index int32
	// first and last are the ends of its list of uses.
	first, last useID
	// few is where its first cell is, which for most sets is the only one.
	few [1]Cell
	// exposed is set while all its cells are marked so.
	exposed bool
}

type useID int32

// A use is a constraint that each cell of a set must meet. It is free of pointers, since there can be millions.
type use struct {
	op     useOp
	coarse bool
	sel    link.Sel
	set    setID
	// typ is that of the cell, or of the box. Part is that of the child.
	typ, part link.TypeID
	site      siteID
}

// A heldUse is an element of a set's list of uses. Most are plain flows, which take no more than this.
type heldUse struct {
	to   target
	next useID
}

// A target is the set of a plain flow, or else minus an index among the graph's other uses.
type target int32

type useOp uint8

const (
	flows   useOp = iota // the cell is in the set, as far as its type allows
	selects              // its child is
	loads                // its content is
	asserts              // what it holds as a box is, if the type fits
	unboxes
	stores // the set is in its content
	copies // the set is among the cells that it was copied from
	suits  // the cell is in the set, if both or neither are a context
	calls
	offersTo
	fills   // what its interface values point to is in the set
	decodes // so is what it starts out pointing to
	opens   // what it holds as the box of a pointer is
)

const manyCells = 32

func (g *Graph) newSet() setID { return g.sets.Grow(1) }

func (g *Graph) add(id setID, c Cell) {
	s := g.sets.At(id)
	if s.index < 0 {
		if s.index = 0; len(s.cells) >= manyCells {
			s.index, g.indexes = int32(len(g.indexes)), append(g.indexes, indexOf(s.cells))
		}
	}
	if s.index != 0 {
		slot := g.indexes[s.index].slot(c)
		if *slot == c {
			return
		}
		*slot = c
	} else if s.cells == nil {
		s.cells = s.few[:0]
	} else if slices.Contains(s.cells, c) {
		return
	}
	if int(s.done) == len(s.cells) {
		g.work = append(g.work, id)
	}
	if s.cells = g.cellLists.Append(s.cells, c); len(s.cells) >= manyCells && 2*len(s.cells) > len(g.indexes[s.index]) {
		if s.index == 0 {
			s.index, g.indexes = int32(len(g.indexes)), append(g.indexes, nil)
		}
		g.indexes[s.index] = indexOf(s.cells)
	}
}

func (g *Graph) flow(from, to setID) {
	if from != 0 && to != 0 && from != to {
		g.addUse(from, target(to))
	}
}

func (g *Graph) watch(id setID, u use) {
	if id != 0 {
		g.addUse(id, -g.others.Add(u))
	}
}

func (g *Graph) addUse(id setID, to target) {
	s, added := g.sets.At(id), g.uses.Add(heldUse{to: to})
	if s.first == 0 {
		s.first = added
	} else {
		g.uses.At(s.last).next = added
	}
	if s.last = added; s.done > 0 {
		g.show(added, s.cells[:s.done:s.done], 0)
	}
}

// show applies a use to its set's cells, but for those that it has seen.
func (g *Graph) show(id useID, cells []Cell, seen int32) {
	held := g.uses.At(id)
	if g.spend(len(cells) - int(seen)); held.to < 0 {
		u := g.others.At(-held.to)
		for _, c := range cells[seen:] {
			g.apply(u, c)
		}
		return
	}
	into := setID(held.to)
	if to := g.sets.At(into); to.cells == nil || to.index == -int32(id) {
		if int(to.done) == len(to.cells) {
			g.work = append(g.work, into)
		}
		to.cells, to.index = cells, -int32(id)
		return
	}
	for _, c := range cells[seen:] {
		g.add(into, c)
	}
}

// propagate runs until every constraint holds. Sets settle before the next
// instance is built, and instances are built breadth first, so that the budget
// for contexts goes to the outer calls.
func (g *Graph) propagate() {
	for {
		for i := 0; i < len(g.work); i++ {
			s := g.sets.At(g.work[i])
			cells, seen, last := slices.Clip(s.cells), s.done, s.last // a later use sees them when it is added
			if s.done = int32(len(cells)); s.exposed {
				s.exposed, g.regrown = false, append(g.regrown, g.work[i])
			}
			for id := s.first; id != 0 && id <= last; id = g.uses.At(id).next {
				g.show(id, cells, seen)
			}
		}
		g.work = g.work[:0]
		if len(g.unbuilt) == 0 {
			return
		}
		wave := g.unbuilt
		g.unbuilt = nil
		for _, in := range wave {
			g.constrain(in)
		}
	}
}

func (g *Graph) apply(u *use, c Cell) {
	t := g.TypeOf(u.typ)
	if u.op == flows {
		if c = g.retyped(c, t); c != 0 {
			g.add(u.set, c)
		}
		return
	}
	object := g.Object(c)
	switch {
	case u.op == suits:
		if object.Kind == Box && t.Kind == ir.Interface || object.Kind != Box && object.Type.Inert == t.Inert {
			g.add(u.set, c)
		}
	case u.op == calls:
		g.dispatch(g.sites.At(u.site), c)
	case u.op == offersTo:
		g.takeOffer(g.sites.At(u.site), c)
	case u.op == asserts && t.Kind != ir.Interface && t.Base().Own && object.holdsNothingOwn():
		// Otherwise one object would stand for values of every type.
		g.add(u.set, g.standIn(t.Base()))
	case u.op == asserts && needsAType(t) && g.isDecodedAny(c):
	case u.op == asserts && u.coarse && object.Kind == Opaque && c != Unknown:
		g.add(u.set, g.lend(object, t))
	case u.op == asserts || u.op == unboxes:
		if object.Kind == Opaque || u.op == unboxes && object.Kind != Box || u.op == asserts && t.Kind == ir.Interface {
			g.add(u.set, c)
		} else if object.Kind == Box && (u.op == unboxes && !object.Type.Kind.Aggregate() || u.op == asserts && object.Type.MayBe(t)) {
			g.flow(object.value, u.set)
			if t == link.Any {
				g.add(u.set, c)
			}
		}
	case u.op == opens:
		if object.Kind == Box && object.Type.Kind == ir.Pointer {
			g.flow(object.value, u.set)
		}
	case object.Kind == Box: // not memory
	case c == Unknown:
		if u.op == selects || u.op == loads {
			g.add(u.set, c)
		}
	case u.op == selects:
		if g.Holds(c).Fits(t) {
			g.selectChild(c, u)
		}
	case u.op == loads:
		if u.coarse && t != nil && t != link.Any {
			g.watch(g.content(c, t), use{op: flows, set: u.set, typ: u.typ})
		} else {
			g.flow(g.content(c, t), u.set)
		}
	case u.op == stores:
		g.flow(u.set, g.content(c, t))
	case u.op == copies:
		g.flow(u.set, g.origins(c))
	case u.op == fills:
		g.flow(g.boxedIn(c), u.set)
	case u.op == decodes:
		g.followLent(u, c)
	}
}
