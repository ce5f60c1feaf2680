package flow

import (
	"cmp"
	"slices"

	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A ref is a cell that is pointed to, or else one that was only copied.
type ref struct {
	cell    pointsto.Cell
	pointed bool
}

func (r ref) key() pointsto.Cell {
	if r.pointed {
		return r.cell
	}
	return -r.cell
}

func appendRefs(refs []ref, cells []pointsto.Cell, pointed bool) []ref {
	for _, c := range cells {
		refs = append(refs, ref{c, pointed})
	}
	return refs
}

// refsOf returns the cells that the content of a cell, or of a box, leads to.
func (g *Graph) refsOf(c pointsto.Cell) []ref {
	refs, ok := g.refs[c]
	if ok {
		return refs
	}
	if object := g.Object(c); object.Kind == pointsto.Box {
		refs = appendRefs(refs, g.Boxed(object), !object.Type.Kind.Aggregate())
	}
	var visit func(pointsto.Cell)
	visit = func(part pointsto.Cell) {
		refs = appendRefs(appendRefs(refs, g.Content(part), true), g.Origins(part), false)
		for _, child := range g.Children(part) {
			if !g.Hidden(child) {
				visit(child)
			}
		}
	}
	visit(c)
	slices.SortFunc(refs, func(a, b ref) int { return cmp.Compare(a.key(), b.key()) })
	refs = slices.Clone(slices.Compact(refs))
	g.refs[c] = refs
	return refs
}

// isData reports whether reading a value deeply reads this cell: code and
// contexts are not data (S2).
func (g *Graph) isData(c pointsto.Cell) bool {
	object := g.Object(c)
	return c != pointsto.Unknown && object.Kind != pointsto.Closure && !object.Type.Inert
}

// Reach visits the memory that the cells of a value of type t lead to, while
// visit returns true. It reports whether it has seen all of it, which for a
// large part of the program it does not try.
func (g *Graph) Reach(cells []pointsto.Cell, t *link.Type, visit func(pointsto.Cell) bool) bool {
	left := 256
	g.reach(appendRefs(nil, cells, !t.Kind.Aggregate()), func(r ref) bool {
		if left--; left > 0 && g.isMemory(r) && !visit(r.cell) {
			left = 0
		}
		return left > 0
	})
	return left > 0
}

func (g *Graph) isMemory(r ref) bool { return r.pointed && g.Object(r.cell).Kind != pointsto.Box }

// reach goes on from each ref for which visit returns true.
func (g *Graph) reach(work []ref, visit func(ref) bool) {
	seen := make(map[pointsto.Cell]bool, len(work))
	for ; len(work) > 0; work = work[1:] {
		r, key := work[0], work[0].key()
		if !seen[key] && g.isData(r.cell) {
			if seen[key] = true; visit(r) {
				work = append(work, g.refsOf(r.cell)...)
			}
		}
	}
}

func (g *Graph) deep(in *pointsto.Instance, v, at link.Value, path Path) (edges []Edge) {
	t := in.Func.Instrs[v].Type
	if !pointerLike(t) {
		edges = append(edges, Edge{To: g.ValueOf(in, v, path), At: link.None})
	}
	direct := g.PointsTo(in, v)
	refs := appendRefs(nil, direct, !t.Kind.Aggregate())
	if path != 0 && !g.isDocument(path) {
		edges, refs = g.along(edges, in, at, refs, path)
		path = 0
	}
	g.reach(refs, func(r ref) bool {
		object, via := g.Object(r.cell), link.None
		if len(direct) == 1 && direct[0] == r.cell {
			via = in.Func.Base(v)
		}
		if len(direct) > mostTargets || object.In != in && (object.Shared() || !g.isMemory(r) && object.HoldsShared()) {
			edges = g.jumpDeep(edges, r, path)
			return false
		}
		if g.isMemory(r) {
			for _, loc := range g.Locs(nil, r.cell, path) {
				edges = g.Read(edges, in, loc, at, via)
			}
		}
		return true
	})
	return edges
}

func (g *Graph) jumpDeep(edges []Edge, r ref, document Path) []Edge {
	k := Key{Kind: SharedDeep, In: noInstance, Cell: r.cell, Path: document}
	if !g.isMemory(r) {
		if k.Kind, k.Cell = SharedRefs, g.likeIt(r.cell); k.Cell == 0 {
			return edges
		}
	}
	return append(edges, jump(g.node(k)))
}

// likeIt returns the first cell that has the same refs as c, or 0 if c has none.
// In a program that passes much around as any, thousands have the same thousands.
func (g *Graph) likeIt(c pointsto.Cell) pointsto.Cell {
	refs := g.refsOf(c)
	switch {
	case len(refs) == 0:
		return 0
	case len(refs) <= mostTargets:
		return c
	}
	if g.alike[c] == 0 {
		keys := make([]pointsto.Cell, len(refs))
		for i, r := range refs {
			keys[i] = r.key()
		}
		set := g.setOf(keys)
		g.firstWith[set] = cmp.Or(g.firstWith[set], c)
		g.alike[c] = g.firstWith[set]
		g.refs[c] = g.refs[g.alike[c]]
	}
	return g.alike[c]
}

func (g *Graph) sharedDeep(k Key) (edges []Edge) {
	if k.Kind == SharedDeep {
		for _, loc := range g.Locs(nil, k.Cell, k.Path) {
			edges = append(edges, jump(g.shared(loc, noInstance)))
		}
		return g.jumpDeep(edges, ref{cell: k.Cell}, k.Path)
	}
	for _, r := range g.refsOf(k.Cell) {
		if g.isData(r.cell) {
			edges = g.jumpDeep(edges, r, k.Path)
		}
	}
	return edges
}
