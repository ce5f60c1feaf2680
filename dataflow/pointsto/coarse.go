package pointsto

import (
	"errors"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// overflow is the value of the panic that abandons a solution.
type overflow struct{}

var errTooLarge = errors.New("the pointers of this program are too many to follow in one run; name fewer packages, such as one command at a time")

// grow counts a new member of some set. An agent of 100,000 lines has about five for each set.
func (g *Graph) grow() {
	limit := 3_000_000 + 8*len(g.sets)
	if g.coarse {
		limit = 30_000_000 + 16*len(g.sets)
	}
	if g.members++; g.members > limit {
		panic(overflow{})
	}
}

type pool struct {
	kind ObjectKind
	typ  *link.Type
}

type pooled struct {
	made int
	cell Cell
}

// ownObjects is how many objects of a type a coarse solution keeps apart.
const ownObjects = 4

// pooled returns the object that stands for all further ones that an
// instruction could make, or 0 if it gets its own.
func (g *Graph) pooled(kind ObjectKind, instr *link.Instr) Cell {
	key := pool{kind, instr.Type}
	switch {
	case !g.coarse || kind == Closure:
		return 0
	case kind == Box:
		key.typ = instr.Of
	case kind == Opaque && (instr.Op != ir.Derive || len(instr.Args) > 0):
		return 0 // it holds data from the start
	case kind == Allocated && (instr.Flags&ir.Local != 0 || !instr.Type.Elem.Refers() || instr.Type.Elem.Flags&ir.Named == 0 && instr.Type.Kind == ir.Pointer):
		return 0 // pooling text, or variables, would mix data for little gain
	}
	if g.pools[key] == nil {
		g.pools[key] = &pooled{}
	}
	p := g.pools[key]
	if p.made++; p.made > ownObjects && p.cell == 0 {
		p.cell = g.object(&Object{Kind: kind, Type: key.typ})
		if kind == Box {
			g.Object(p.cell).value = g.newSet()
		}
	}
	return p.cell
}
