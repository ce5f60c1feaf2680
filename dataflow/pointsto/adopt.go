package pointsto

import (
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// objectsOf returns the set of a type's objects that the world outside can hold.
func (g *Graph) objectsOf(t *link.Type) setID {
	if g.byType[t] == 0 {
		g.byType[t], g.instancesOf[t.Name] = g.newSet(), append(g.instancesOf[t.Name], t)
	}
	return g.byType[t]
}

// standIn returns a clean object for the values of a type that come from nowhere that can be seen.
func (g *Graph) standIn(t *link.Type) Cell {
	if g.standIns[t] == 0 {
		g.standIns[t] = g.object(&Object{Kind: Opaque, Type: t})
	}
	return g.standIns[t]
}

// expose finds the objects on which code that cannot be seen may call a
// method: those that a global, a goroutine, an interface value or the result
// of a root leads to. A local that is never handed out is not one.
func (g *Graph) expose() {
	g.exposure = append(g.exposure, make([]int32, g.Cells()-len(g.exposure))...)
	var visit func([]Cell)
	update := func(c Cell) {
		o, size := g.Object(c), int32(1)
		next := [...][]Cell{g.Boxed(o), g.Content(c), g.Origins(c), g.Children(c)}
		for _, cells := range next {
			size += int32(len(cells))
		}
		if size == g.exposure[c] {
			return
		}
		g.exposure[c] = size
		if t := o.Type.Elem; o.Kind == Allocated && c == o.cells[0] && o.Type.Kind == ir.Pointer && t.Flags&ir.Named != 0 {
			g.add(g.objectsOf(t), c)
		}
		for _, cells := range next {
			visit(cells)
		}
	}
	visit = func(cells []Cell) {
		for _, c := range cells {
			if g.exposure[c] == 0 {
				update(c)
			}
		}
	}
	for c := Unknown; int(c) < len(g.exposure); c++ {
		if o := g.Object(c); g.exposure[c] != 0 || o.In == nil || o.Kind == Box {
			update(c)
		}
	}
	for _, h := range g.published {
		visit(g.sets.At(h.set).cells)
	}
	for _, root := range g.Roots {
		for _, v := range root.Func.Marks {
			for _, call := range root.Calls(v) {
				for k := 0; root.Func.Wrapper && k < g.funcs.At(call.Callee.Func.ID).results; k++ {
					visit(g.sets.At(call.Callee.results + setID(k)).cells)
				}
			}
		}
	}
}

// adopt gives each receiver that no call supplies the exposed objects of its
// type, or else one stand-in that all the type's methods share.
func (g *Graph) adopt() {
	for _, t := range g.adopters {
		if objects := g.objectsOf(t); len(g.sets.At(objects).cells) == 0 {
			g.add(objects, g.standIn(t))
		}
	}
	g.adopters = nil
}
