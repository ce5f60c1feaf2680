package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
)

// A storeIndex lists, cell by cell, the instructions that may write it.
type storeIndex struct {
	// spans says where in stores the list of each cell is.
	spans  []span
	stores []Point
}

type span struct{ start, end int32 }

// Stores returns the instructions that may write exactly this cell.
func (x *storeIndex) Stores(c Cell) []Point {
	if int(c) >= len(x.spans) {
		return nil
	}
	s := x.spans[c]
	return x.stores[s.start:s.end:s.end]
}

// Writes reports whether a store is among a cell's.
func (x *storeIndex) Writes(store Point, c Cell) bool {
	_, found := slices.BinarySearchFunc(x.Stores(c), store, Point.Compare)
	return found
}

// indexStores sorts the stores by counting.
func (g *Graph) indexStores() {
	g.spans = roomy.Zeroed(g.spans, g.Cells())
	g.eachStore(func(_ Point, c Cell) { g.spans[c].end++ })
	total := int32(0)
	for c, s := range g.spans {
		g.spans[c], total = span{total, total}, total+s.end
	}
	g.stores = slices.Grow(g.stores[:0], int(total+total/4))[:total]
	g.eachStore(func(store Point, c Cell) {
		g.stores[g.spans[c].end] = store
		g.spans[c].end++
	})
}

func (g *Graph) eachStore(visit func(Point, Cell)) {
	for _, in := range g.Instances {
		for _, store := range g.funcs.At(in.Func.ID).stores {
			for _, c := range g.sets.At(in.setIn(store.slot)).cells {
				if c != Unknown {
					visit(Point{in, store.at}, c)
				}
			}
		}
	}
}

// addStores gives a cell a new list, with some more.
func (g *Graph) addStores(c Cell, more []Point) {
	start := len(g.stores)
	g.stores = append(append(g.stores, g.Stores(c)...), more...)
	slices.SortFunc(g.stores[start:], Point.Compare)
	g.spans = append(g.spans, make([]span, g.Cells()-len(g.spans))...)
	g.spans[c] = span{int32(start), int32(len(g.stores))}
}
