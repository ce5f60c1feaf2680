package pointsto

import (
	"encoding/binary"
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// An append makes an object of its own, so that its base does not seem to grow.
// But if the base has room, the two are one array. Objects with a common
// ancestor by such appends are kin, and a store to one spills into others:
//
//   - a store to an element, into all kin;
//   - what an append adds, into those that can be longer than its base: its
//     base's other forks, and an ancestor that has been given another end.
//
// Spills are found once the sets have settled. Whether one counts at a read is
// left to statement order, as for any store.

// A spill is a store that may also land in a cell which it does not name.
type spill struct {
	Point
	cell Cell
}

// sharing holds the instructions that make slices share an array, and what follows from them.
type sharing struct {
	appends, cuts []Point
	spilled       map[spill]bool
	// overlaps holds, for each store to the elements of an array, where that spills.
	overlaps map[*Object][][]Cell
}

// Spills reports whether a store reaches a cell, or one around it, only because slices share an array.
func (g *Graph) Spills(store Point, c Cell) bool {
	for ; c != 0 && g.Object(c).overlapped; c, _ = g.Parent(c) {
		if g.spilled[spill{store, c}] {
			return true
		}
	}
	return false
}

// IsSpilledInto reports whether a store to another slice may land in the object of a cell.
func (g *Graph) IsSpilledInto(c Cell) bool { return g.Object(c).overlapped }

// spill adds the spills to the index of stores. Any pointer that they carry is new work.
func (g *Graph) spill() {
	l := g.newLineage()
	g.spilled = map[spill]bool{}
	l.spillElements()
	l.spillAdded()
	byCell := map[Cell][]Point{}
	for s := range g.spilled {
		byCell[s.cell] = append(byCell[s.cell], s.Point)
	}
	for c, stores := range byCell {
		g.addStores(c, stores)
	}
}

// A write is a store to one part of the elements of some arrays.
type write struct {
	Point
	part string
}

func (l *lineage) spillElements() {
	var arrays cellList
	for _, f := range l.forks {
		arrays.add(f.bases)
		arrays.add(f.results)
	}
	for _, array := range arrays.cells {
		delete(l.overlaps, l.Object(array)) // of an earlier round
	}
	// Most stores name all of a variable's arrays already, so each is looked at once.
	type first struct {
		write
		cell Cell
	}
	var firsts []first
	named := map[write][]Cell{}
	for _, array := range arrays.cells {
		for _, s := range l.storesIn(array, nil) {
			if s.In.Func.Instrs[s.At].Flags&(ir.Kept|ir.Added) == 0 {
				w := l.writeOf(array, s)
				if list := named[w]; list == nil {
					named[w], firsts = []Cell{array}, append(firsts, first{w, s.cell})
				} else if list[len(list)-1] != array {
					named[w] = append(list, array)
				}
			}
		}
	}
	for _, s := range firsts {
		written := named[s.write]
		var others []Cell
		older := l.ancestors(written...)
		kin := l.descendants(older.cells...)
		for _, other := range kin.cells[len(written):] {
			if l.spillInto(other, written[0], spill{s.Point, s.cell}) {
				others = append(others, other)
			}
		}
		l.free(older, kin)
		for i := 0; others != nil && i < len(written); i++ {
			o := l.Object(written[i])
			o.overlaps, l.overlaps[o] = true, append(l.overlaps[o], others)
		}
	}
}

func (g *Graph) writeOf(array Cell, s spill) write {
	var part []byte
	for c := s.cell; c != array; {
		parent, sel := g.Parent(c)
		if c = parent; c == array {
			sel = link.Elem
		}
		part = binary.AppendUvarint(part, uint64(sel))
	}
	return write{s.Point, string(part)}
}

// storesIn appends the stores to a cell and its parts.
func (g *Graph) storesIn(c Cell, list []spill) []spill {
	for _, p := range g.Stores(c) {
		if p.In.Func.Instrs[p.At].Op == ir.Store {
			list = append(list, spill{p, c})
		}
	}
	for _, child := range g.Children(c) {
		if !g.Hidden(child) {
			list = g.storesIn(child, list)
		}
	}
	return list
}

func (l *lineage) spillAdded() {
	var forking []Cell
	for _, f := range l.forks {
		if len(f.results) > 1 || slices.ContainsFunc(f.bases, func(c Cell) bool { return l.cut.Has(c) || len(l.below[c]) > 1 }) {
			forking = append(forking, f.results...)
		}
	}
	forked := l.descendants(forking...) // most appends form plain chains
	for _, f := range l.forks {
		var longer []Cell
		if forked.Has(f.results[0]) {
			longer = l.longer(f)
		}
		for _, result := range f.results {
			if others := append(longer, l.passedOver(f, l.Object(result))...); len(others) > 0 {
				l.spillAddedBy(result, others)
			}
		}
	}
}

// longer returns the kin that can be longer than the bases of a fork.
func (l *lineage) longer(f *fork) []Cell {
	older := l.ancestors(f.bases...)
	longer := l.ancestors(slices.DeleteFunc(slices.Clone(older.cells), func(c Cell) bool { return !l.cut.Has(c) })...)
	kin := l.descendants(older.cells...)
	defer l.free(older, longer, kin)
	longer.add(kin.cells[len(older.cells):])
	return slices.Clone(longer.cells)
}

// passedOver returns the bases that are there even when an append takes a shorter one.
func (l *lineage) passedOver(f *fork, result *Object) (bases []Cell) {
	for _, c := range f.bases {
		if o := l.Object(c); len(f.bases) > 1 && l.above[c] != nil && o.In == result.In && o.In.Func.Precedes(o.At, result.At) {
			older := l.ancestors(l.above[c].bases...)
			if !older.Has(c) && slices.ContainsFunc(f.bases, older.Has) {
				bases = append(bases, c)
			}
			l.free(older)
		}
	}
	return bases
}

func (l *lineage) spillAddedBy(result Cell, longer []Cell) {
	// What is made from the result has its elements already, unless it may be made from the same base.
	copies := l.descendants(result)
	defer l.free(copies)
	isCopy := func(c Cell) bool { return c == result || copies.Has(c) && l.above[c] != l.above[result] }
	for _, s := range l.storesIn(result, nil) {
		for _, other := range longer {
			if s.In.Func.Instrs[s.At].Flags&ir.Added != 0 && !isCopy(other) && l.Object(other).mayPrecede(s.Point) {
				l.spillInto(other, result, s)
			}
		}
	}
}

// mayPrecede reports whether the object can be there, and of this turn of any loop, when an append adds to another.
func (o *Object) mayPrecede(store Point) bool {
	f := store.In.Func
	if o.In != store.In || o.Outlives() || f.Precedes(o.At, store.At) {
		return true
	}
	if base := f.Instrs[f.Base(f.Instrs[store.At].Args[0])].Args[0]; f.InLoop(base) {
		return false
	}
	return f.Reaches(o.At, store.At)
}

// spillInto lets a store to a part of one array land in the same part of any element of another.
func (l *lineage) spillInto(other, array Cell, s spill) (lands bool) {
	instr := &s.In.Func.Instrs[s.At]
	for _, c := range l.counterparts(other, array, s.cell) {
		l.spend(1)
		if l.Writes(s.Point, c) || l.spilled[spill{s.Point, c}] {
			continue
		}
		lands, l.spilled[spill{s.Point, c}], l.Object(c).overlapped = true, true, true
		for _, held := range l.PointsTo(s.In, instr.Args[1]) {
			if instr.Type.Kind.Aggregate() || instr.Type == link.Any {
				l.add(l.origins(c), held)
			}
			if !instr.Type.Kind.Aggregate() {
				l.add(l.content(c, instr.Type), held)
			}
		}
	}
	return lands
}

// counterparts returns the cells of another array that can be the given part of this one.
func (g *Graph) counterparts(other, array, part Cell) (cells []Cell) {
	if part == array {
		return []Cell{other}
	}
	parent, sel := g.Parent(part)
	if parent == array {
		return append([]Cell{g.child(other, link.Elem, g.Holds(part).ID())}, g.sets.At(g.cells.At(other).elements).cells...)
	}
	for _, c := range g.counterparts(other, array, parent) {
		cells = append(cells, g.child(c, sel, g.Holds(part).ID()))
	}
	return cells
}
