package pointsto

import (
	"encoding/binary"
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A fork is a set of bases, and the appends to it. Many appends to one field have the same.
type fork struct {
	bases, results []Cell
	// nearest leaves out the bases of the last base, or optional appends would all be linked.
	nearest []Cell
	// met is the last round that came to it.
	met int
}

// A lineage leads from an array to the fork that makes it, and to those that start from it.
type lineage struct {
	*Graph
	forks []*fork
	above map[Cell]*fork
	below map[Cell][]*fork
	cut   roomy.Seen[Cell]
	lists roomy.Pool[cellList]
	// round counts the searches.
	round int
}

func (g *Graph) newLineage() *lineage {
	l := &lineage{Graph: g, above: map[Cell]*fork{}, below: map[Cell][]*fork{}}
	for _, p := range g.cuts {
		for _, c := range g.PointsTo(p.In, p.At) {
			l.cut.Add(c)
		}
	}
	known := map[string]*fork{}
	for _, p := range g.appends {
		base := p.In.Func.Instrs[p.At].Args[0]
		if isCapped(p.In, base) {
			continue
		}
		bases := slices.DeleteFunc(slices.Clone(g.PointsTo(p.In, base)), func(c Cell) bool { return !l.hasRoom(c) })
		if slices.Sort(bases); len(bases) == 0 {
			continue
		}
		var key []byte
		for _, c := range bases {
			key = binary.AppendUvarint(key, uint64(c))
		}
		f, result := known[string(key)], g.PointsTo(p.In, p.At)[0]
		if f == nil {
			f = &fork{bases: bases, nearest: l.nearest(bases)}
			known[string(key)], l.forks = f, append(l.forks, f)
			for _, c := range f.nearest {
				l.below[c] = append(l.below[c], f)
			}
		}
		f.results, l.above[result] = append(f.results, result), f
	}
	return l
}

func (l *lineage) nearest(bases []Cell) []Cell {
	last := bases[len(bases)-1]
	if l.above[last] == nil {
		return bases
	}
	return slices.DeleteFunc(slices.Clone(bases), func(c Cell) bool {
		_, further := slices.BinarySearch(l.above[last].bases, c)
		return further && c != last
	})
}

// hasRoom takes what a library returns to be full, unless a decoder has grown it.
func (l *lineage) hasRoom(c Cell) bool {
	o := l.Object(c)
	if c == Unknown || o.Kind == Box || o.Kind == Closure || o.Coarse {
		return false
	}
	fromOutside := o.Kind == Opaque && l.isFromOutside(c)
	return l.cut.Has(c) || fromOutside || o.isDecoded() || o.In != nil && o.In.Func.Instrs[o.At].Flags&ir.Roomy != 0
}

// isCapped reports whether a slice has just lost its room, here or in a function that returns it.
func isCapped(in *Instance, v link.Value) bool {
	instr := &in.Func.Instrs[v]
	if instr.Op != ir.Result {
		return instr.Flags&ir.Capped != 0
	}
	calls := in.Calls(instr.Args[0])
	return len(calls) == 1 && !slices.ContainsFunc(calls[0].Callee.Func.Marks, func(v link.Value) bool {
		instrs := calls[0].Callee.Func.Instrs
		return instrs[v].Op == ir.Return && (int(instr.N) >= len(instrs[v].Args) || instrs[instrs[v].Args[instr.N]].Flags&ir.Capped == 0)
	})
}

// A cellList is a set that keeps its order, so that every run spills alike.
type cellList struct {
	cells []Cell
	roomy.Seen[Cell]
}

func (list *cellList) add(cells []Cell) {
	for _, c := range cells {
		if list.Add(c) {
			list.cells = append(list.cells, c)
		}
	}
}

// free takes lists back, which are then empty.
func (l *lineage) free(lists ...*cellList) {
	for _, list := range lists {
		list.cells = list.cells[:0]
		list.Clear()
		l.lists.Put(list)
	}
}

// ancestors and descendants start with the cells that they are given.
func (l *lineage) ancestors(cells ...Cell) *cellList {
	return l.closure(cells, func(c Cell, take func(*fork, []Cell)) {
		if f := l.above[c]; f != nil {
			take(f, f.nearest)
		}
	})
}

func (l *lineage) descendants(cells ...Cell) *cellList {
	return l.closure(cells, func(c Cell, take func(*fork, []Cell)) {
		for _, f := range l.below[c] {
			take(f, f.results)
		}
	})
}

func (l *lineage) closure(start []Cell, next func(c Cell, take func(*fork, []Cell))) *cellList {
	list := l.lists.Get()
	l.round++
	take := func(f *fork, cells []Cell) {
		if f.met != l.round {
			f.met = l.round
			l.spend(len(cells))
			list.add(cells)
		}
	}
	list.add(start)
	for i := 0; i < len(list.cells); i++ {
		next(list.cells[i], take)
	}
	return list
}
