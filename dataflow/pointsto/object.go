package pointsto

import (
	"github.com/taintvet/taintvet/dataflow/internal/lazy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// An Object is a piece of memory, a closure or an interface value's box.
type Object struct {
	Type *link.Type
	// In and At say what makes it. In is nil for a global or a stand-in.
	In   *Instance
	At   link.Value
	Kind ObjectKind

	// Coarse is set if coarse code makes it.
	Coarse bool
	// Merged is set once some cell of it stands for more than one part.
	Merged bool

	home   home
	called bool
	// held is set if memory points to it, or holds a box that does.
	held bool
	// overlapped is set if stores spill into it, and overlaps if those to its elements spill.
	overlapped, overlaps bool
	single               lazy.Bool
	// points is set once some cell of it has content or origins.
	points bool
	// mixed is set once it has births or lenders.
	mixed bool
	// level is the least depth of an instance that can reach the object, and
	// inner that of one that can reach what it points to.
	level, inner int32
	value        setID // of a box
	cells        []Cell
}

// A mixture is what has gone into an object that stands for others.
type mixture struct {
	births  []Point
	lenders []*Object
}

func (g *Graph) mix(o *Object) *mixture {
	if !o.mixed {
		o.mixed, g.mixtures[o] = true, new(mixture)
	}
	return g.mixtures[o]
}

// Mixture returns what makes the opaque objects, or the boxes, that were pooled into an object, and the opaque objects that point into it.
func (g *Graph) Mixture(o *Object) (births []Point, lenders []*Object) {
	if !o.mixed {
		return nil, nil
	}
	return g.mixtures[o].births, g.mixtures[o].lenders
}

// holdsNothingOwn reports whether the object is opaque, and made by a decoder, by a table or from no first-party value.
func (o *Object) holdsNothingOwn() bool {
	if o.Kind != Opaque || o.In == nil {
		return o.Kind == Opaque && o.Type != link.Any && !o.mixed
	}
	made := &o.In.Func.Instrs[o.At]
	return made.Flags&link.Foreign != 0 || made.Op == link.Get && made.Space.InColumns() || made.Op == ir.Derive && (o.Type == link.Any && made.Flags&link.Follows == 0 || len(made.Args) == 0 && o.Type.Flags&ir.Sealed == 0 && !o.Type.Handle)
}

// IsGuessed reports whether the object stands for a first-party struct that an unknown callee returns (K5).
func (o *Object) IsGuessed() bool {
	return o.Kind == Opaque && o.Type.Base().Own && o.Type.Base().Kind == ir.Struct && o.In != nil && o.In.Func.Pkg == nil && o.In.Func.Instrs[o.At].Op == ir.Derive
}

func (o *Object) isDecoded() bool {
	return o.Kind == Opaque && o.In != nil && o.In.Func.Instrs[o.At].Flags&link.Decodes != 0
}

// An ObjectKind tells objects apart.
type ObjectKind uint8

// The kinds of object.
const (
	Allocated ObjectKind = iota
	Global
	Opaque // made by a library: each of its fields points back into it
	Closure
	Box
)

// Cell returns the cell that is the whole object.
func (o *Object) Cell() Cell { return o.cells[0] }

// Parts returns all the cells of the object.
func (o *Object) Parts() []Cell { return o.cells }

func (g *Graph) object(made Object) Cell {
	o, c := g.newObjects.New(), cell{}
	*o = made
	if g.all {
		o.home = 1
	} else if o.In != nil {
		o.home = o.In.home
	}
	o.Coarse = o.Coarse || o.home != 0
	if o.Kind == Allocated || o.Kind == Opaque && o.Coarse && o.In == nil && o.Type.Kind != ir.Signature {
		if c.holds = o.Type.ID(); o.Type.Kind == ir.Pointer {
			c.holds = o.Type.Elem.ID()
		}
	}
	return g.newCell(o, c)
}

// PlainBoxes returns where values of a first-party type that refers to nothing become interface values.
func (g *Graph) PlainBoxes(t *link.Type) []Point {
	if g.plain[t] == 0 {
		return nil
	}
	births, _ := g.Mixture(g.Object(g.plain[t]))
	return births
}

func (g *Graph) addBirth(c Cell, at Point) {
	m := g.mix(g.Object(c))
	m.births = append(m.births, at)
}
