package pointsto

import (
	"cmp"
	"iter"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A Cell is an object, or a part of one.
type Cell int32

// Unknown is the memory behind errors and other values that libraries make and
// nobody writes. It has no parts.
const Unknown Cell = 1

type cell struct {
	children []Cell
	parent   Cell
	sel      link.Sel
	// holds is the type of the cell, if it is known. Merging can bring a cell to
	// code that takes it for another type, where it is ignored.
	holds link.TypeID
	typ   link.TypeID // once it has content
	// content holds what the cell points to, origins the cells that it was
	// copied from, and elements its children that are elements. For boxed, see boxedIn.
	content, origins, elements, boxed setID
	keyed                             uint16 // children under constant keys
	depth                             uint8
	hidden                            bool
	// unfilled is set for a part of a decoder's data that no decoder can reach.
	unfilled bool
	// exposed is set once code that cannot be seen can reach it.
	exposed bool
	// sels has a bit for each child's selector, which spares most look-ups of one that is not there.
	sels uint16
}

func bitOf(sel link.Sel) uint16 { return 1 << (sel & 15) }

// A Point is an instruction of an instance.
type Point struct {
	In *Instance
	At link.Value
}

// Compare orders points by instance, and then by instruction.
func (p Point) Compare(q Point) int { return cmp.Or(int(p.In.ID-q.In.ID), int(p.At-q.At)) }

type pointeeKey struct {
	whole Cell
	sel   link.Sel
}

// Past these bounds a cell stands for its own parts, and further constant keys share one.
const (
	deepestCell = 12
	mostOpaque  = 4000 // cells of one opaque object, such as a syntax tree
	mostKeys    = 160
)

// Past manyOpaque cells, the fields of an opaque object that have one type
// share what they point to. Only a full object mixes types.
const manyOpaque = 400

func (g *Graph) isFull(o *Object) bool {
	if o.Coarse {
		return o.Kind == Opaque && len(o.cells) >= manyOpaque && o.In != nil
	}
	return o.Kind == Opaque && len(o.cells) >= mostOpaque
}

// Object returns the object that a cell is part of.
func (g *Graph) Object(c Cell) *Object { return *g.objects.At(c) }

// Cells returns a number above that of every cell.
func (g *Graph) Cells() int { return int(g.cells.Len()) }

// Parent returns the cell that c is a part of, or 0, and which part it is.
func (g *Graph) Parent(c Cell) (Cell, link.Sel) { return g.cells.At(c).parent, g.cells.At(c).sel }

// Top returns the outermost cell that c is a part of.
func (g *Graph) Top(c Cell) Cell {
	for g.cells.At(c).parent != 0 {
		c = g.cells.At(c).parent
	}
	return c
}

// Children returns the parts of a cell that the program mentions.
func (g *Graph) Children(c Cell) []Cell { return g.cells.At(c).children }

// fewChildren is how many are quicker to scan than to index.
const fewChildren = 4

// Child returns a part of a cell, or 0 if the program never mentions it.
func (g *Graph) Child(c Cell, sel link.Sel) Cell {
	switch p := g.cells.At(c); {
	case p.sels&bitOf(sel) == 0:
		return 0
	case len(p.children) <= fewChildren:
		for _, child := range p.children {
			if g.cells.At(child).sel == sel {
				return child
			}
		}
		return 0
	}
	return g.children.Find(roomy.HashOf(int32(c), int32(sel)), func(child Cell) bool { return g.cells.At(child).parent == c && g.cells.At(child).sel == sel })
}

// Selected yields the parts of a cell that a selector can select.
func (g *Graph) Selected(c Cell, sel link.Sel) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		if sel == link.Elem {
			for _, child := range g.Children(c) {
				if g.Overlap(g.cells.At(child).sel, sel) && !yield(child) {
					return
				}
			}
			return
		}
		own, anyOne := g.Child(c, sel), Cell(0)
		if g.Overlap(sel, link.Elem) {
			anyOne = g.Child(c, link.Elem)
		}
		for _, child := range [...]Cell{min(own, anyOne), max(own, anyOne)} {
			if child != 0 && !yield(child) {
				return
			}
		}
	}
}

// Hidden reports whether the cell is no part of its object's content.
func (g *Graph) Hidden(c Cell) bool { return g.cells.At(c).hidden }

// Unfilled reports whether the cell is a part of a decoder's data that is always zero.
func (g *Graph) Unfilled(c Cell) bool { return g.cells.At(c).unfilled }

// Content returns what a cell points to.
func (g *Graph) Content(c Cell) []Cell { return g.sets.At(g.cells.At(c).content).cells }

// Origins returns the cells from which c was copied as a whole.
func (g *Graph) Origins(c Cell) []Cell { return g.sets.At(g.cells.At(c).origins).cells }

// Boxed returns the cells of the value in a box.
func (g *Graph) Boxed(box *Object) []Cell { return g.sets.At(box.value).cells }

// Holds returns the type of a cell, or nil if it is not known.
func (g *Graph) Holds(c Cell) *link.Type { return g.TypeOf(g.cells.At(c).holds) }

// Holders returns the cells of an opaque object that were made to point to c.
func (g *Graph) Holders(c Cell) []Cell { return g.holders[c] }

func (g *Graph) newCell(o *Object, c cell) Cell {
	id := g.cells.Add(c)
	g.objects.Add(o)
	o.cells = g.cellLists.Append(o.cells, id)
	return id
}

func (g *Graph) selectChild(c Cell, u *use) {
	sel, to := u.sel, u.set
	if sel == link.Elem {
		// An unknown index is every index, also those that are yet to be seen.
		g.flow(g.elements(c), to)
	} else if (g.Object(c).Coarse || g.cells.At(c).keyed >= mostKeys) && g.Selector(sel).Kind == link.Element && g.Child(c, sel) == 0 {
		sel = link.Elem
	}
	child := g.child(c, sel, u.part)
	if u.typ != 0 && child != c && g.leavesAlone(c, g.TypeOf(u.typ), sel) {
		g.cells.At(child).unfilled = true
	}
	g.add(to, child)
}

func (g *Graph) elements(c Cell) setID {
	if g.cells.At(c).elements == 0 {
		elements := g.newSet()
		g.cells.At(c).elements = elements
	}
	return g.cells.At(c).elements
}

func (g *Graph) child(parent Cell, sel link.Sel, t link.TypeID) Cell {
	if c := g.Child(parent, sel); c != 0 {
		return c
	}
	p, object, kind := g.cells.At(parent), g.Object(parent), g.Selector(sel).Kind
	if p.depth == deepestCell || g.isFull(object) && kind != link.Hidden {
		object.Merged = true
		return parent
	}
	c := g.newCell(object, cell{parent: parent, sel: sel, depth: p.depth + 1, hidden: p.hidden || kind == link.Hidden, unfilled: p.unfilled})
	if p.holds != 0 {
		g.cells.At(c).holds = t
	}
	g.addChild(parent, c)
	if kind == link.Element && sel != link.Elem {
		g.cells.At(parent).keyed++
		g.add(g.elements(parent), c)
	}
	if p.origins != 0 {
		g.inherit(c)
	}
	if p.boxed != 0 {
		g.addBoxed(c, p.boxed)
	}
	return c
}

func (g *Graph) addChild(parent, c Cell) {
	p := g.cells.At(parent)
	p.children, p.sels = g.cellLists.Append(p.children, c), p.sels|bitOf(g.cells.At(c).sel)
	var unindexed []Cell
	if n := len(p.children); n == fewChildren+1 {
		unindexed = p.children
	} else if n > fewChildren {
		unindexed = p.children[n-1:]
	}
	for _, child := range unindexed {
		g.children.Add(roomy.HashOf(int32(parent), int32(g.cells.At(child).sel)), child)
	}
}

// inherit makes a cell a copy of the same part of its parent's origins.
func (g *Graph) inherit(c Cell) {
	g.watch(g.cells.At(g.cells.At(c).parent).origins, use{op: selects, sel: g.cells.At(c).sel, set: g.origins(c), typ: g.cells.At(g.cells.At(c).parent).holds, part: g.cells.At(c).holds})
}

func (g *Graph) origins(c Cell) setID {
	if g.cells.At(c).origins == 0 {
		origins := g.heldIn(c)
		if g.cells.At(c).origins = origins; g.cells.At(c).content != 0 {
			g.watch(origins, use{op: loads, coarse: g.Object(c).Coarse, set: g.cells.At(c).content, typ: g.cells.At(c).typ})
		}
		for _, child := range g.cells.At(c).children {
			g.inherit(child)
		}
	}
	return g.cells.At(c).origins
}

// heldIn returns a new set, of cells that c leads to.
func (g *Graph) heldIn(c Cell) setID {
	id := g.newSet()
	g.sets.At(id).exposed, g.Object(c).points = g.cells.At(c).exposed, true
	return id
}

// content returns the set of what a cell points to, where t is the cell's type.
func (g *Graph) content(c Cell, t *link.Type) setID {
	if g.cells.At(c).content == 0 {
		content := g.heldIn(c)
		g.cells.At(c).content, g.cells.At(c).typ = content, t.ID()
		g.watch(g.cells.At(c).origins, use{op: loads, coarse: g.Object(c).Coarse, set: content, typ: t.ID()})
		if boxed := g.cells.At(c).boxed; boxed != 0 {
			g.watch(content, use{op: opens, set: boxed})
		}
		switch {
		case g.Object(c).Kind != Opaque || g.cells.At(c).hidden:
		case g.isLeftNil(c, t):
		case t != nil && t.Inert && g.Object(c).Type == link.Any: // no decoder makes a context
			g.add(content, Unknown)
		default:
			g.add(content, g.pointee(c))
		}
	}
	return g.cells.At(c).content
}

// pointee returns what a cell of an opaque object points to. Fields of one
// name and type share it, which keeps a recursive structure finite.
func (g *Graph) pointee(c Cell) Cell {
	t := g.TypeOf(g.cells.At(c).typ)
	if g.Object(c).Coarse && t != link.Any {
		return g.lend(g.Object(c), t)
	}
	object, name := g.Object(c), ""
	if sel := g.Selector(g.cells.At(c).sel); sel.Kind != link.Element && len(object.cells) < manyOpaque {
		name = sel.Name
	}
	key := pointeeKey{object.cells[0], g.Sel(link.Selector{Kind: link.Pointee, Name: name, Type: t})}
	if g.pointees[key] == 0 && g.isFull(object) {
		key.sel, object.Merged = g.Sel(link.Selector{Kind: link.Pointee}), true
	}
	if g.pointees[key] == 0 {
		g.pointees[key] = g.newCell(object, cell{sel: key.sel})
	}
	pointee := g.pointees[key]
	g.holders[pointee] = g.cellLists.Append(g.holders[pointee], c)
	return pointee
}
