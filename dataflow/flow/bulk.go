package flow

import (
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// manyParts is how many parts of memory make a struct a large part of the program.
const manyParts = 200

// MixesFields reports whether an edge of a Derive takes a large struct in a document for one piece.
func (g *Graph) MixesFields(from Node, e Edge) bool {
	if to := g.Key(e.To); e.At == link.None { // straight from a decoder to an encoder
		return to.Kind == Deep && g.losesField(g.Key(from).Path) && g.isBulk(pointsto.Point{In: g.Instance(e.To), At: to.Via})
	}
	return g.Instr(from).Flags&link.Encodes != 0 && g.isBulk(pointsto.Point{In: g.Instance(from), At: g.Key(from).At})
}

// losesField reports whether a path goes on to a field beyond those that are exported.
func (g *Graph) losesField(path Path) bool {
	for kept := g.exported(path); kept != 0; _, kept = g.Pop(kept) {
		_, path = g.Pop(path)
	}
	lost, _ := g.Pop(path)
	return path != 0 && g.Selector(lost).Kind == link.Named
}

// isBulk reports whether an encoder writes a first-party struct that leads to a large part of the program.
func (g *Graph) isBulk(at pointsto.Point) bool {
	bulk, known := g.bulk[at]
	if !known {
		v := at.In.Func.Instrs[at.At].Args[0]
		t, parts := g.encodedType(at.In, v), 0
		bulk = t != nil && t.Own && t.Kind == ir.Struct && !g.Reach(g.PointsTo(at.In, v), link.Any, func(c pointsto.Cell) bool {
			parts += len(g.Locs(nil, c, 0))
			return parts < manyParts
		})
		g.bulk[at] = bulk
	}
	return bulk
}
