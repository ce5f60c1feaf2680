package flow

import (
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A pathWalk follows a path through pointers too.
type pathWalk struct {
	*Graph
	pointsto.Point
	// seen holds the refs that it has come to, each with the length of what was left of the path.
	seen *roomy.Seen[int32]
	// edges holds the reads of what lies on the way, and ends the refs at its end.
	edges []Edge
	ends  []ref
}

// along follows a path from some refs. It appends the reads of what lies on the way, and returns the refs at its end.
func (g *Graph) along(edges []Edge, at pointsto.Point, start []ref, path Path) (_ []Edge, ends []ref) {
	w := pathWalk{Graph: g, Point: at, seen: g.refSearches.Start(), edges: edges}
	defer g.refSearches.End(w.seen)
	for _, r := range start {
		w.arrive(r, path)
	}
	return w.edges, w.ends
}

func (w *pathWalk) arrive(r ref, path Path) {
	if !w.seen.Add(int32(w.lengths[path])*int32(2*w.Cells())+r.index()) || !w.isData(r.cell()) {
		return
	}
	switch object := w.Object(r.cell()); {
	case object.Kind == pointsto.Box:
		for _, boxed := range w.refsOf(r.cell()) {
			w.arrive(boxed, path)
		}
		return
	case object.Merged:
		w.ends = append(w.ends, r)
		return
	case r.pointed():
		for _, loc := range w.Locs(make([]Loc, 0, 8), r.cell(), path) {
			if !w.OnlyPoints(loc.Cell) {
				w.edges = w.Read(w.edges, w.In, loc, w.At, link.None)
			}
		}
	}
	w.within(r.cell(), path)
}

func (w *pathWalk) within(c pointsto.Cell, path Path) {
	if path == 0 {
		w.ends = append(w.ends, refTo(c, false))
		return
	}
	for _, pointee := range w.Content(c) {
		w.arrive(refTo(pointee, true), path)
	}
	for _, origin := range w.Origins(c) {
		w.arrive(refTo(origin, false), path)
	}
	sel, rest := w.Pop(path)
	for child := range w.Selected(c, sel) {
		w.within(child, rest)
	}
}
