package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// Order is kept across calls for a cell that at most widestOrder instances can
// change, into an instance that has at most mostCallers, and for a read that has
// at most mostTargets. Beyond that it would cost the number of cells times the size of the call graph.
const (
	widestOrder = 24
	mostCallers = 8
	mostTargets = 12
)

// Once an object has mostVersions memory nodes, as a library's document can, further reads of it keep no order.
const mostVersions = 1000

func (g *Graph) versionsOf(c pointsto.Cell) int32 { return g.memos[g.Object(c).Cell()].versions }

// unordered reports whether the stores of other instances may come at any time.
func (g *Graph) unordered(c pointsto.Cell) bool {
	if g.Object(c).Shared() {
		return true
	}
	c = g.written(c)
	return g.memos[c].unordered.Get(func() bool {
		w := g.findWriters(c, widestOrder)
		return w.count > widestOrder || w.recursive
	})
}

// fromCallers reports whether what an Entry holds is what its callers hold at their calls.
func (g *Graph) fromCallers(k Key) bool {
	in := g.Instances[k.In]
	return !in.Recursive && len(in.Callers) <= mostCallers && !g.unordered(k.Cell)
}

// isPrivate reports whether, at a place, nothing but the function's own loads
// and stores has yet seen a new pointer.
func (g *Graph) isPrivate(f *link.Func, pointer, at link.Value) bool {
	const reach = 256 // instructions
	if at-pointer > reach || f.InLoop(at) && f.BlockOf(at) != f.BlockOf(pointer) {
		return false
	}
	for v := pointer + 1; v < at; v++ {
		if f.Leaks(v, pointer) {
			return false
		}
	}
	return true
}

// isSuperseded reports whether a later store overwrites this one, or the birth, in a new object before anything else can see it.
func (g *Graph) isSuperseded(store pointsto.Point, c pointsto.Cell) bool {
	object, f := g.Object(c), store.In.Func
	if object.In != store.In || len(f.Instrs) > 1024 || len(g.Stores(c)) > 16 {
		return false
	}
	return slices.ContainsFunc(g.Stores(c), func(later pointsto.Point) bool {
		if later.In != store.In || later.At <= store.At || f.Instrs[later.At].Flags&ir.Weak != 0 || exactBase(f, f.Instrs[later.At].Args[0]) != object.At ||
			f.InLoop(store.At) && !f.InLoop(object.At) {
			return false
		}
		for v := range link.Value(len(f.Instrs)) { // a phi above hands it to the next turn
			if f.Leaks(v, object.At) && !f.Precedes(later.At, v) {
				return false
			}
		}
		return true
	})
}

func (g *Graph) shared(loc Loc, except int32) Node {
	if g.Object(loc.Cell).Coarse {
		except = noInstance // or each reader would list every store again
	}
	return g.node(Key{Kind: Shared, In: except, Cell: loc.Cell, Path: loc.Path})
}

// hashOf is the same for any order of a set.
func hashOf[T ~int32](set []T) (sum uint64) {
	for _, c := range set {
		h := uint64(c) * 0x9e3779b97f4a7c15
		sum += h * (h>>29 | 1)
	}
	return sum
}

// setOf returns the number of a set of cells, which many reads tend to share.
func (g *Graph) setOf(cells []pointsto.Cell) link.Value {
	for sum := hashOf(cells); ; sum++ {
		i, ok := g.setIDs[sum]
		if !ok {
			i = link.Value(len(g.sets))
			g.setIDs[sum], g.sets = i, append(g.sets, slices.Sorted(slices.Values(cells)))
		}
		if known := g.sets[i]; !ok || len(known) == len(cells) && !slices.ContainsFunc(cells, func(c pointsto.Cell) bool {
			_, found := slices.BinarySearch(known, c)
			return !found
		}) {
			return i
		}
	}
}

// everyStore returns the edges of a Shared node.
func (g *Graph) everyStore(edges []Edge, k Key) []Edge {
	object := g.Object(k.Cell)
	if object.Kind == pointsto.Opaque && object.In != nil && object.In.ID != k.In && !g.isSuperseded(pointsto.Point{In: object.In, At: object.At}, k.Cell) {
		if birth := g.birth(Loc{k.Cell, k.Path}); birth != 0 {
			edges = append(edges, jump(birth))
		}
	}
	births, lenders := g.Mixture(object)
	for i := 0; i < len(births) && !g.Hidden(k.Cell); i++ {
		edges = append(edges, jump(g.ValueOf(births[i].In, births[i].At, 0)))
	}
	if whole := (Loc{Cell: object.Cell()}); whole == (Loc{k.Cell, k.Path}) {
		for _, lender := range lenders {
			edges = append(edges, jump(g.shared(Loc{Cell: lender.Cell()}, noInstance)))
		}
	} else if len(lenders) > 0 && !g.Hidden(k.Cell) {
		edges = append(edges, jump(g.shared(whole, noInstance)))
	}
	for c, path := k.Cell, k.Path; c != 0 && g.Hidden(c) == g.Hidden(k.Cell); {
		for _, store := range g.Stores(c) {
			if store.In.ID != k.In && !g.isSuperseded(store, c) {
				edges = append(edges, jump(g.storedPart(store, path)))
			}
		}
		var sel link.Sel
		if c, sel = g.Parent(c); c != 0 {
			path = g.Push(sel, path)
		}
	}
	return edges
}
