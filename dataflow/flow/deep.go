package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A ref is a cell that is pointed to, or the negative of one that was only copied.
type ref pointsto.Cell

func refTo(c pointsto.Cell, pointed bool) ref {
	if pointed {
		return ref(c)
	}
	return ref(-c)
}

func (r ref) cell() pointsto.Cell { return pointsto.Cell(max(r, -r)) }

func (r ref) pointed() bool { return r > 0 }

// index numbers refs from 0.
func (r ref) index() int32 { return int32(r<<1 ^ r>>31) }

func appendRefs(refs []ref, cells []pointsto.Cell, pointed bool) []ref {
	for _, c := range cells {
		refs = append(refs, refTo(c, pointed))
	}
	return refs
}

// refsOf returns the cells that the content of a cell, or of a box, leads to.
func (g *Graph) refsOf(c pointsto.Cell) []ref { return *g.refs.At(g.listed(c).refs) }

// listed returns a cell's memo, with its refs.
func (g *Graph) listed(c pointsto.Cell) *memo {
	m := &g.memos[c]
	if m.alike != 0 {
		return m
	}
	refs := g.spareRefs[:0]
	if object := g.Object(c); object.Kind == pointsto.Box {
		refs = appendRefs(refs, g.Boxed(object), !object.Type.Kind.Aggregate())
	}
	seen := g.refSearches.Start()
	defer g.refSearches.End(seen)
	refs = slices.DeleteFunc(g.appendHeld(refs, c), func(r ref) bool { return !seen.Add(r.index()) })
	g.spareRefs = refs
	if m.alike = c; len(refs) > mostTargets {
		// In a program that passes much around as any, thousands have the same thousands.
		hash := hashOf(refs)
		if first, ok := g.firstWith[hash]; ok && len(g.refsOf(first)) == len(refs) && !slices.ContainsFunc(g.refsOf(first), func(r ref) bool { return !seen.Has(r.index()) }) {
			m.refs, m.alike = g.memos[first].refs, first
			return m
		}
		g.firstWith[hash] = c
	}
	if slices.Sort(refs); len(refs) > 0 {
		m.refs = g.refs.Add(slices.Clone(refs))
	}
	return m
}

func (g *Graph) appendHeld(refs []ref, c pointsto.Cell) []ref {
	refs = appendRefs(appendRefs(refs, g.Content(c), true), g.Origins(c), false)
	for _, child := range g.Children(c) {
		if !g.Hidden(child) {
			refs = g.appendHeld(refs, child)
		}
	}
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
		if left--; left > 0 && g.isMemory(r) && !visit(r.cell()) {
			left = 0
		}
		return left > 0
	})
	return left > 0
}

// Beyond returns what the pointers in a cell point to.
func (g *Graph) Beyond(c pointsto.Cell) (cells []pointsto.Cell) {
	for _, r := range g.refsOf(c) {
		cells = append(cells, r.cell())
	}
	return cells
}

func (g *Graph) isMemory(r ref) bool { return r.pointed() && g.Object(r.cell()).Kind != pointsto.Box }

// reach goes on from each ref for which visit returns true.
func (g *Graph) reach(work []ref, visit func(ref) bool) {
	seen := g.refSearches.Start()
	defer g.refSearches.End(seen)
	work = slices.DeleteFunc(work, func(r ref) bool { return !seen.Add(r.index()) })
	for ; len(work) > 0; work = work[1:] {
		if r := work[0]; g.isData(r.cell()) && visit(r) {
			for _, next := range g.refsOf(r.cell()) {
				if seen.Add(next.index()) {
					work = append(work, next)
				}
			}
		}
	}
}

func (g *Graph) deep(edges []Edge, in *pointsto.Instance, v, at link.Value, path Path) []Edge {
	t, direct := in.Func.Instrs[v].Type, g.PointsTo(in, v)
	if !pointerLike(t) || slices.Contains(direct, pointsto.Unknown) { // whose data is in the pointer
		edges = append(edges, Edge{To: g.ValueOf(in, v, path), At: link.None})
	}
	refs := appendRefs(nil, direct, !t.Kind.Aggregate())
	if path != 0 && !g.isDocument(path) {
		edges, refs = g.along(edges, pointsto.Point{In: in, At: at}, refs, path)
		path = 0
	}
	g.reach(refs, func(r ref) bool {
		object, via := g.Object(r.cell()), link.None
		if len(direct) == 1 && direct[0] == r.cell() {
			via = in.Func.Base(v)
		}
		if len(direct) > mostTargets || object.In != in && (object.Shared() || !g.isMemory(r) && object.HoldsShared()) {
			edges = g.jumpDeep(edges, r, path)
			return false
		}
		if g.isMemory(r) {
			for _, loc := range g.Locs(make([]Loc, 0, 8), r.cell(), path) {
				edges = g.Read(edges, in, loc, at, via)
			}
		}
		return true
	})
	return edges
}

func (g *Graph) jumpDeep(edges []Edge, r ref, document Path) []Edge {
	k := Key{Kind: SharedDeep, In: noInstance, Cell: r.cell(), Path: document}
	if !g.isMemory(r) {
		list := g.listed(r.cell())
		if list.refs == 0 {
			return edges
		}
		k.Kind, k.Cell = SharedRefs, list.alike
	}
	return append(edges, jump(g.node(k)))
}

func (g *Graph) sharedDeep(edges []Edge, k Key) []Edge {
	if k.Kind == SharedDeep {
		for _, loc := range g.Locs(make([]Loc, 0, 8), k.Cell, k.Path) {
			edges = append(edges, jump(g.shared(loc, noInstance)))
		}
		return g.jumpDeep(edges, refTo(k.Cell, false), k.Path)
	}
	for _, r := range g.refsOf(k.Cell) {
		if g.isData(r.cell()) {
			edges = g.jumpDeep(edges, r, k.Path)
		}
	}
	return edges
}
