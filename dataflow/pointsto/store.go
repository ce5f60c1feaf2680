package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A storeIndex lists, cell by cell, the instructions that may write it.
type storeIndex struct {
	// spans says where in stores the list of each cell is.
	spans  []span
	stores []Point
	// named holds the stores in order, without their spills.
	named roomy.Table[int32, store]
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

// A store is a Store or a Clear, in the instance with some ID.
type store struct {
	in      int32
	at      link.Value
	targets setID
}

// indexStores sorts the stores by counting.
func (g *Graph) indexStores() {
	g.spans = roomy.Zeroed(g.spans, g.Cells())
	g.eachStore(func(_ *store, c Cell) { g.spans[c].end++ })
	total := int32(0)
	for c, s := range g.spans {
		g.spans[c], total = span{total, total}, total+s.end
	}
	g.stores = slices.Grow(g.stores[:0], int(total+total/4))[:total] // with room for spills
	g.eachStore(func(s *store, c Cell) {
		g.stores[g.spans[c].end] = Point{g.Instances[s.in], s.at}
		g.spans[c].end++
	})
}

func (g *Graph) eachStore(visit func(*store, Cell)) {
	for i := range g.named.Len() {
		for _, c := range g.sets.At(g.named.At(i).targets).cells {
			if c != Unknown {
				visit(g.named.At(i), c)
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
