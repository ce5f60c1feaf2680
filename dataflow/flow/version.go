package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// defs holds the places where a cell gets a new version, in order. Each is twice the
// first instruction of a block, for a join, or else twice an instruction plus one.
type defs []link.Value

// knownDefs are those that an instance has of the cells with some writers.
type knownDefs struct {
	writers, in int32
	defs
}

// defsOf returns the places where an instance can change a cell.
func (g *Graph) defsOf(in *pointsto.Instance, c pointsto.Cell, calls bool) defs {
	w := g.writersOf(c, calls)
	own, anyCall := w.in(in), calls && w.count > mostWriters
	if len(own) == 0 && !anyCall {
		return nil
	}
	hash := roomy.HashOf(w.id, in.ID)
	i := g.defIDs.Find(hash, func(i int32) bool { return g.defs.At(i).writers == w.id && g.defs.At(i).in == in.ID })
	if i == 0 {
		i = g.defs.Add(knownDefs{w.id, in.ID, g.findDefs(in, own, anyCall)})
		g.defIDs.Add(hash, i)
	}
	return g.defs.At(i).defs
}

func (g *Graph) findDefs(in *pointsto.Instance, own []write, anyCall bool) defs {
	f, d := in.Func, make(defs, 0, 32)
	for _, write := range own {
		d = append(d, 2*link.Value(write)+1)
	}
	for i := 0; anyCall && i < len(f.Marks); i++ {
		if v := f.Marks[i]; len(in.Calls(v)) > 0 || f.Instrs[v].Op == ir.RunDefer {
			d = append(d, 2*v+1)
		}
	}
	joins := g.refSearches.Start()
	defer g.refSearches.End(joins)
	for i := 0; i < len(d) && len(f.Blocks) > 1; i++ {
		for _, b := range f.Frontier(f.BlockOf(d[i] / 2)) {
			if joins.Add(b) {
				d = append(d, 2*f.Start(b))
			}
		}
	}
	slices.Sort(d)
	return g.defLists.Clone(slices.Compact(d))
}

// version returns the nearest place before at where the cell can change, or None.
func (g *Graph) version(in *pointsto.Instance, c pointsto.Cell, at link.Value, calls bool) link.Value {
	d, f := g.defsOf(in, c, calls), in.Func
	i, _ := slices.BinarySearch(d, 2*at+1)
	for _, place := range slices.Backward(d[:i]) {
		if f.Precedes(place/2, at) {
			return place
		}
	}
	return link.None
}

// Unchanged reports whether the instance and its callees leave a location
// alone between two places, where None is its start.
func (g *Graph) Unchanged(in *pointsto.Instance, loc Loc, a, b link.Value) bool {
	if a == b {
		return true
	}
	if g.version(in, loc.Cell, max(a, 0), true) != g.version(in, loc.Cell, b, true) {
		return false
	}
	// A goroutine that the instance has started may write at any time.
	return !g.Object(loc.Cell).Shared() || !slices.ContainsFunc(g.defsOf(in, loc.Cell, true), func(place link.Value) bool {
		return place%2 == 1 && in.Func.Instrs[place/2].Flags&ir.Go != 0 && place/2 < b
	})
}

// ChangesFirst reports whether a location can change between a call and the time that it runs.
func (g *Graph) ChangesFirst(call *pointsto.Call, loc Loc) bool {
	if call.Instr().Flags&ir.Repeats != 0 && g.Changes(call.Callee, loc.Cell) {
		return true
	}
	if call.Instr().Flags&ir.Go != 0 && g.changesAfter(call, loc.Cell) {
		return true
	}
	for at := range runs(call) {
		if !g.Unchanged(call.Caller, loc, call.At, at) {
			return true
		}
	}
	return false
}

// Assigned returns the one value that a variable ever gets, if v reads it back, as it does once a closure has captured it. Otherwise it returns v.
func (g *Graph) Assigned(in *pointsto.Instance, v link.Value) link.Value {
	f := in.Func
	if f.Instrs[v].Op != ir.Load || f.Instrs[f.Instrs[v].Args[0]].Op != ir.Alloc {
		return v
	}
	variable := f.Instrs[v].Args[0]
	if stores := g.Stores(g.PointsTo(in, variable)[0]); len(stores) == 1 && stores[0].In == in {
		if set := &f.Instrs[stores[0].At]; set.Op == ir.Store && set.Flags&ir.Weak == 0 && set.Args[0] == variable && f.Precedes(stores[0].At, v) {
			return set.Args[1]
		}
	}
	return v
}

// LastStores returns the stores of the instance, latest first, that run on
// every path to a place and whose values the location then still holds.
func (g *Graph) LastStores(in *pointsto.Instance, loc Loc, at, via link.Value) (stores []Node, complete bool) {
	return g.lastStores(in, loc, at, via, true)
}

// LastOwnStores is LastStores, as if no callee wrote the location.
func (g *Graph) LastOwnStores(in *pointsto.Instance, loc Loc, at, via link.Value) (stores []Node, complete bool) {
	return g.lastStores(in, loc, at, via, false)
}

func (g *Graph) lastStores(in *pointsto.Instance, loc Loc, at, via link.Value, calls bool) (stores []Node, complete bool) {
	for filled := false; ; {
		place := g.version(in, loc.Cell, at, calls)
		if at = place / 2; place == link.None || place%2 == 0 || in.Func.Instrs[at].Op != ir.Store || in.Func.Instrs[at].Flags&ir.Perhaps != 0 {
			return stores, false
		}
		point, weak := pointsto.Point{In: in, At: at}, in.Func.Instrs[at].Flags&ir.Weak != 0
		// A library adds to its own buffers, but may replace what the program has stored.
		if g.Spills(point, loc.Cell) || filled && !weak {
			return stores, false
		}
		filled = filled || in.Func.Instrs[at].Flags&link.Fill != 0
		sure := g.Surely(in, at, loc.Cell, via)
		if sure || weak && len(g.PointsTo(in, in.Func.Base(in.Func.Instrs[at].Args[0]))) == 1 {
			stores = g.stored(stores, point, loc)
		}
		if !weak {
			return stores, sure && len(stores) == 1
		}
	}
}
