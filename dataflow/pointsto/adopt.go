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
		g.standIns[t] = g.object(Object{Kind: Opaque, Type: t})
	}
	return g.standIns[t]
}

// exposure says how far the exposed cells are known.
type exposure struct {
	// Cells and holdings are new from these on.
	newCells    Cell
	newHoldings int
	// regrown holds the sets that were exposed, and have more cells by now.
	regrown []setID
}

// expose finds the objects on which code that cannot be seen may call a
// method: those that a global, a goroutine, an interface value or the result
// of a root leads to. A local that is never handed out is not one.
func (g *Graph) expose() {
	for _, id := range g.regrown {
		g.exposeSet(id)
	}
	g.regrown = g.regrown[:0]
	for g.newCells = max(g.newCells, Unknown); g.newCells < g.cells.Len(); g.newCells++ {
		if o := g.Object(g.newCells); o.In == nil || o.Kind == Box || g.cells.At(g.cells.At(g.newCells).parent).exposed {
			g.exposeCell(g.newCells)
		}
	}
	for ; g.newHoldings < len(g.published); g.newHoldings++ {
		g.exposeSet(g.published[g.newHoldings].set)
	}
	for _, root := range g.Roots {
		for _, v := range root.Func.Marks {
			for _, call := range root.Calls(v) {
				for k := 0; root.Func.Wrapper && k < g.funcs.At(call.Callee.Func.ID).results; k++ {
					g.exposeSet(call.Callee.results + setID(k))
				}
			}
		}
	}
}

func (g *Graph) exposeSet(id setID) {
	if s := g.sets.At(id); id != 0 && !s.exposed {
		s.exposed = true
		for _, c := range s.cells {
			g.exposeCell(c)
		}
	}
}

func (g *Graph) exposeCell(id Cell) {
	c := g.cells.At(id)
	if c.exposed {
		return
	}
	c.exposed = true
	if o := g.Object(id); o.Kind == Allocated && c.parent == 0 && o.Type.Kind == ir.Pointer && o.Type.Elem.Flags&ir.Named != 0 {
		g.add(g.objectsOf(o.Type.Elem), id)
	} else {
		g.exposeSet(o.value)
	}
	g.exposeSet(c.content)
	g.exposeSet(c.origins)
	for _, child := range c.children {
		g.exposeCell(child)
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
