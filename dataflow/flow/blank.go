package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// IsBlank reports whether a cell only ever holds zero, constants and new pointers.
// To follow it through the calls that lead to its stores would find no data.
func (g *Graph) IsBlank(c pointsto.Cell) bool {
	return g.memos[c].blank.Get(func() bool { return g.startsBlank(c) && !slices.ContainsFunc(g.Stores(c), storesVariable) })
}

func (g *Graph) startsBlank(c pointsto.Cell) bool {
	if parent, _ := g.Parent(c); parent != 0 {
		return g.IsBlank(parent)
	}
	object := g.Object(c)
	return object.Kind != pointsto.Opaque && !object.Coarse
}

func storesVariable(store pointsto.Point) bool {
	instrs := store.In.Func.Instrs
	args := instrs[store.At].Args
	return len(args) > 1 && instrs[args[1]].Op != ir.Const && instrs[args[1]].Op != ir.Alloc
}

// OnlyPoints reports whether all the data of a cell is in the memory that it is known to point to.
// A cell of an opaque or a merged object stands for values of several types, and so may hold text too.
func (g *Graph) OnlyPoints(c pointsto.Cell) bool {
	return g.memos[c].onlyPoints.Get(func() bool {
		object, t, content := g.Object(c), g.Holds(c), g.Content(c)
		if object.Kind == pointsto.Opaque || object.Merged || object.Coarse || t == nil {
			return false
		}
		return pointerLike(t) && len(content) > 0 && !slices.Contains(content, pointsto.Unknown) && !slices.ContainsFunc(g.Stores(c), storesData)
	})
}
