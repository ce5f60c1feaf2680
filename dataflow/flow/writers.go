package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// writers holds the instructions that can change one cell.
type writers struct {
	// writes is sorted, and has count different instances.
	writes []write
	count  int
	// direct counts the stores and the birth.
	direct    int
	recursive bool
	id        int32
}

// A write is the ID of an instance, and then an instruction of it.
type write uint64

func writeAt(in int32, at link.Value) write { return write(in)<<32 | write(at) }

func (w write) instance() int32 { return int32(w >> 32) }

// in returns the writes of one instance.
func (w *writers) in(in *pointsto.Instance) []write {
	from, _ := slices.BinarySearch(w.writes, writeAt(in.ID, 0))
	n, _ := slices.BinarySearch(w.writes[from:], writeAt(in.ID+1, 0))
	return w.writes[from:][:n]
}

// writerSearch is the scratch space of findWriters.
type writerSearch struct {
	round int32
	// met holds, by instance, the last round that came to it.
	met    []int32
	work   []*pointsto.Instance
	writes []write
}

// Past mostWriters instances, any call is taken to change a cell.
const mostWriters = 200

// written returns the nearest cell that has the same writers as c: most are written only with the whole.
func (g *Graph) written(c pointsto.Cell) pointsto.Cell {
	for len(g.Stores(c)) == 0 {
		parent, _ := g.Parent(c)
		if parent == 0 || g.Hidden(parent) != g.Hidden(c) {
			break
		}
		c = parent
	}
	return c
}

// writersOf returns the stores to a cell and its birth, and if asked the calls that lead to them.
func (g *Graph) writersOf(c pointsto.Cell, calls bool) *writers {
	which, limit := 0, 0
	if calls {
		which, limit = 1, mostWriters
	}
	own := &g.memos[c].writers[which]
	if *own != 0 {
		return g.writers.At(*own)
	}
	whole := g.written(c)
	shared := &g.memos[whole].writers[which]
	if *shared == 0 {
		w := g.findWriters(whole, limit)
		// Past the bound, the calls that were found do not matter.
		if w.count > mostWriters {
			w.writes = w.writes[:w.direct]
		}
		w.writes = g.writeLists.Clone(w.writes)
		slices.Sort(w.writes)
		w.id = g.writers.Len()
		*shared = g.writers.Add(w)
	}
	*own = *shared
	return g.writers.At(*own)
}

// Changes reports whether an instance, or one that it calls, is among the writers of a cell.
func (g *Graph) Changes(in *pointsto.Instance, c pointsto.Cell) bool {
	return len(g.writersOf(c, true).in(in)) > 0
}

// findWriters follows calls as long as it has found no more than limit instances.
// The writes are not sorted, and last only until the next search.
func (g *Graph) findWriters(c pointsto.Cell, limit int) (w writers) {
	s, object := &g.search, g.Object(c)
	s.round, s.work, s.writes = s.round+1, s.work[:0], s.writes[:0]
	add := func(in *pointsto.Instance, at link.Value) {
		if s.met[in.ID] != s.round {
			s.met[in.ID], w.recursive, s.work = s.round, w.recursive || in.Recursive && len(s.work) > 0, append(s.work, in)
		}
		s.writes = append(s.writes, writeAt(in.ID, at))
	}
	if object.In != nil {
		add(object.In, object.At)
	}
	for outer := c; outer != 0 && g.Hidden(outer) == g.Hidden(c); outer, _ = g.Parent(outer) {
		for _, store := range g.Stores(outer) {
			add(store.In, store.At)
		}
	}
	w.direct = len(s.writes)
	for i := 0; i < len(s.work) && len(s.work) <= limit; i++ {
		for _, call := range s.work[i].Callers {
			if g.Passes(call, object) {
				for at := range runs(call) {
					add(call.Caller, at)
				}
			}
		}
	}
	w.writes, w.count = s.writes, len(s.work)
	return w
}
