package pointsto

import (
	"errors"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// overflow is the value of the panic that abandons a solution.
type overflow struct{}

var errTooLarge = errors.New("the pointers of this program are too many to follow in one run; name fewer packages, such as one command at a time")

// spend counts applications of a use to a cell. An agent of 100,000 lines takes about twenty for each set.
func (g *Graph) spend(steps int) {
	limit := 10_000_000 + 40*len(g.sets)
	if g.coarse {
		limit *= 16
	}
	if g.steps += steps; g.steps > limit {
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
const ownObjects = 1

// pooled returns the object that stands for all further ones that an
// instruction could make, or 0 if it gets its own.
func (g *Graph) pooled(kind ObjectKind, instr *link.Instr) Cell {
	key := pool{kind, instr.Type}
	switch {
	case !g.coarse || kind == Closure:
		return 0
	case kind == Box:
		key.typ = instr.Of
	case kind == Opaque && (instr.Op != ir.Derive || len(instr.Args) > 0 && !instr.Type.Elem.Refers() && instr.Type.Kind == ir.Slice || instr.Type == link.Any):
		return 0
	case kind == Allocated && (instr.Flags&ir.Local != 0 || !instr.Type.Elem.Refers() || instr.Type.Elem.Flags&ir.Named == 0 && instr.Type.Kind == ir.Pointer):
		return 0 // pooling text, or variables, would mix data for little gain
	}
	return g.pool(key, false)
}

func (g *Graph) pool(key pool, always bool) Cell {
	if g.pools[key] == nil {
		g.pools[key] = &pooled{}
	}
	p := g.pools[key]
	if p.made++; (always || p.made > ownObjects) && p.cell == 0 {
		p.cell = g.object(&Object{Kind: key.kind, Type: key.typ})
		if key.kind == Box {
			g.Object(p.cell).value = g.newSet()
		}
	}
	return p.cell
}

// lend returns the pooled opaque object of a type, which now holds the data of another too.
func (g *Graph) lend(from *Object, t *link.Type) Cell {
	shared := g.pool(pool{Opaque, t}, true)
	if to := g.Object(shared); from != to && !g.lent[[2]*Object{from, to}] {
		g.lent[[2]*Object{from, to}], to.Lenders = true, append(to.Lenders, from)
	}
	return shared
}
