package flow

import (
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A ref is a cell that is pointed to, or else one that was only copied.
type ref struct {
	cell    pointsto.Cell
	pointed bool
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
	g.refs[c] = refs
	return refs
}

// isData reports whether reading a value deeply reads this cell: code and
// contexts are not data (S2).
func (g *Graph) isData(c pointsto.Cell) bool {
	object := g.Object(c)
	return c != pointsto.Unknown && object.Kind != pointsto.Closure && !object.Type.Inert
}

// Reach visits the memory that the cells of a value of type t lead to. It goes
// on from a cell if visit returns true.
func (g *Graph) Reach(cells []pointsto.Cell, t *link.Type, visit func(pointsto.Cell) bool) {
	g.reach(appendRefs(nil, cells, !t.Kind.Aggregate()), visit)
}

func (g *Graph) reach(work []ref, visit func(pointsto.Cell) bool) {
	seen := make(map[ref]bool, len(work))
	for ; len(work) > 0; work = work[1:] {
		r := work[0]
		if seen[r] || !g.isData(r.cell) {
			continue
		}
		if seen[r] = true; !r.pointed || g.Object(r.cell).Kind == pointsto.Box || visit(r.cell) {
			work = append(work, g.refsOf(r.cell)...)
		}
	}
}

func (g *Graph) deep(in *pointsto.Instance, v, at link.Value) (edges []Edge) {
	t := in.Func.Instrs[v].Type
	if !pointerLike(t) {
		edges = append(edges, Edge{To: g.ValueOf(in, v, 0), At: link.None})
	}
	direct := g.PointsTo(in, v)
	g.Reach(direct, t, func(c pointsto.Cell) bool {
		object, via := g.Object(c), link.None
		if len(direct) == 1 && direct[0] == c {
			via = Base(in.Func, v)
		}
		if object.Shared() && object.In != in {
			edges = append(edges, jump(g.node(Key{Kind: SharedDeep, In: noInstance, Cell: c})))
			return false
		}
		for _, loc := range g.Locs(nil, c, 0) {
			edges = g.Read(edges, in, loc, at, via)
		}
		return true
	})
	return edges
}

func (g *Graph) sharedDeep(c pointsto.Cell) (edges []Edge) {
	for _, loc := range g.Locs(nil, c, 0) {
		edges = append(edges, jump(g.shared(loc, noInstance)))
	}
	g.reach(append([]ref(nil), g.refsOf(c)...), func(next pointsto.Cell) bool {
		edges = append(edges, jump(g.node(Key{Kind: SharedDeep, In: noInstance, Cell: next})))
		return false
	})
	return edges
}
