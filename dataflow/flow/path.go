package flow

import (
	"cmp"

	"github.com/taintvet/taintvet/dataflow/link"
)

// A Path is a list of selectors, outermost first, that follows no pointer.
// Path 0 is empty.
type Path int32

// longestPath bounds paths through recursive interface values. Cutting one
// short widens it.
const longestPath = 8

type cons struct {
	sel  link.Sel
	rest Path
}

type pathTable struct {
	paths   []cons
	lengths []uint8
	lasts   []link.Sel
	byCons  map[cons]Path
}

func newPathTable() pathTable {
	return pathTable{paths: make([]cons, 1), lengths: make([]uint8, 1), lasts: make([]link.Sel, 1), byCons: map[cons]Path{}}
}

// Push returns the path that selects sel, and then rest.
func (t *pathTable) Push(sel link.Sel, rest Path) Path {
	if t.lengths[rest] == longestPath {
		rest = t.shorten(rest)
	}
	p := t.byCons[cons{sel, rest}]
	if p == 0 {
		p = Path(len(t.paths))
		t.byCons[cons{sel, rest}] = p
		t.paths, t.lengths = append(t.paths, cons{sel, rest}), append(t.lengths, t.lengths[rest]+1)
		t.lasts = append(t.lasts, cmp.Or(t.lasts[rest], sel))
	}
	return p
}

// Pop undoes Push. The empty path has the selector 0.
func (t *pathTable) Pop(p Path) (link.Sel, Path) { return t.paths[p].sel, t.paths[p].rest }

func (t *pathTable) shorten(p Path) Path {
	sel, rest := t.Pop(p)
	if rest == 0 {
		return 0
	}
	return t.Push(sel, t.shorten(rest))
}

// common returns what two paths start with.
func (t *pathTable) common(a, b Path) Path {
	selA, restA := t.Pop(a)
	if selB, restB := t.Pop(b); a != 0 && selA == selB {
		return t.Push(selA, t.common(restA, restB))
	}
	return 0
}
