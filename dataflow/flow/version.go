package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// writers holds, by instance, the instructions that can change one cell.
type writers struct {
	in        map[*pointsto.Instance]*defs
	anyCall   map[*pointsto.Instance]*defs
	recursive bool
}

type writersKey struct {
	cell  pointsto.Cell
	calls bool
}

// defs holds the places where a cell gets a new version. Each is twice the
// first instruction of a block, for a join, or else twice an instruction plus one.
type defs struct {
	places []link.Value
	sorted bool
}

// writersOf returns the stores to a cell and its birth, and if asked the calls that lead to them.
func (g *Graph) writersOf(c pointsto.Cell, calls bool) *writers {
	w := g.writers[writersKey{c, calls}]
	if w == nil {
		limit := 0
		if calls {
			limit = mostWriters
		}
		w = g.findWriters(c, limit)
		g.writers[writersKey{c, calls}] = w
	}
	return w
}

// Past mostWriters instances, any call is taken to change a cell.
const mostWriters = 200

// defsOf returns the places where an instance can change a cell, or nil.
func (g *Graph) defsOf(in *pointsto.Instance, c pointsto.Cell, calls bool) *defs {
	w := g.writersOf(c, calls)
	if !calls || len(w.in) <= mostWriters {
		return w.in[in]
	}
	if w.anyCall == nil {
		w.anyCall = map[*pointsto.Instance]*defs{}
	}
	if w.anyCall[in] == nil {
		d := &defs{}
		if own := w.in[in]; own != nil {
			d.places = slices.Clone(own.places)
		}
		for _, v := range in.Func.Marks {
			if len(in.Calls(v)) > 0 || in.Func.Instrs[v].Op == ir.RunDefer {
				d.places = append(d.places, 2*v+1)
			}
		}
		w.anyCall[in] = d
	}
	return w.anyCall[in]
}

// findWriters follows calls as long as it has found no more than limit instances.
func (g *Graph) findWriters(c pointsto.Cell, limit int) *writers {
	w, object := &writers{in: map[*pointsto.Instance]*defs{}}, g.Object(c)
	var work []*pointsto.Instance
	add := func(in *pointsto.Instance, at link.Value) {
		if w.in[in] == nil {
			w.in[in], w.recursive, work = &defs{}, w.recursive || in.Recursive && len(work) > 0, append(work, in)
		}
		w.in[in].places = append(w.in[in].places, 2*at+1)
	}
	if object.In != nil {
		add(object.In, object.At)
	}
	for outer := c; outer != 0 && g.Hidden(outer) == g.Hidden(c); outer, _ = g.Parent(outer) {
		for _, store := range g.Stores(outer) {
			add(store.In, store.At)
		}
	}
	for i := 0; i < len(work) && len(work) <= limit; i++ {
		for _, call := range work[i].Callers {
			if g.Passes(call, object) {
				for _, at := range runs(call) {
					add(call.Caller, at)
				}
			}
		}
	}
	return w
}

// version returns the nearest place before at where the cell can change, or None.
func (g *Graph) version(in *pointsto.Instance, c pointsto.Cell, at link.Value, calls bool) link.Value {
	d, f := g.defsOf(in, c, calls), in.Func
	if d == nil {
		return link.None
	}
	if !d.sorted {
		joins := map[int32]bool{}
		for i := 0; i < len(d.places) && len(f.Blocks) > 1; i++ {
			for _, b := range f.Frontier(f.BlockOf(d.places[i] / 2)) {
				if !joins[b] {
					joins[b], d.places = true, append(d.places, 2*f.Start(b))
				}
			}
		}
		slices.Sort(d.places)
		d.places, d.sorted = slices.Compact(d.places), true
	}
	i, _ := slices.BinarySearch(d.places, 2*at+1)
	for _, place := range slices.Backward(d.places[:i]) {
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
	d := g.defsOf(in, loc.Cell, true)
	return d == nil || !g.Object(loc.Cell).Shared() || !slices.ContainsFunc(d.places, func(place link.Value) bool {
		return place%2 == 1 && in.Func.Instrs[place/2].Flags&ir.Go != 0 && place/2 < b
	})
}

// ChangesFirst reports whether a location can change between a call and the time that it runs.
func (g *Graph) ChangesFirst(call *pointsto.Call, loc Loc) bool {
	return slices.ContainsFunc(runs(call), func(at link.Value) bool { return !g.Unchanged(call.Caller, loc, call.At, at) })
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
	for {
		place := g.version(in, loc.Cell, at, calls)
		if at = place / 2; place == link.None || place%2 == 0 || in.Func.Instrs[at].Op != ir.Store {
			return stores, false
		}
		point, weak := pointsto.Point{In: in, At: at}, in.Func.Instrs[at].Flags&ir.Weak != 0
		sure := g.Surely(in, at, loc.Cell, via)
		if sure || weak && len(g.PointsTo(in, in.Func.Base(in.Func.Instrs[at].Args[0]))) == 1 {
			stores = append(stores, g.stored(point, loc)...)
		}
		if !weak {
			return stores, sure && len(stores) == 1
		}
	}
}
