package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// manyParts is how many parts of memory make a struct a large part of the program.
const manyParts = 200

// MixesFields reports whether an edge of a Derive takes a large struct, in a document or a copy, for one piece.
func (g *Graph) MixesFields(from Node, e Edge) bool {
	if to := g.Key(e.To); e.At == link.None { // straight from a decoder to an encoder
		return to.Kind == Deep && (g.losesField(g.Key(from).Path) || g.endsAtStruct(from))
	}
	at, instr := pointsto.Point{In: g.Instance(from), At: g.Key(from).At}, g.Instr(from)
	copies := instr.Flags&link.Decodes == 0 && len(instr.Args) == 1 && at.In.Func.Fills(at.At) // as reflection does
	return (instr.Flags&link.Encodes != 0 || copies) && g.isBulk(at)
}

// losesField reports whether a path goes on to a field beyond those that are exported.
func (g *Graph) losesField(path Path) bool {
	for kept := g.exported(path); kept != 0; _, kept = g.Pop(kept) {
		_, path = g.Pop(path)
	}
	lost, _ := g.Pop(path)
	return path != 0 && g.Selector(lost).Kind == link.Named
}

// endsAtStruct reports whether a part of a decoder's data is a whole struct, as one that decodes itself asks for.
func (g *Graph) endsAtStruct(n Node) bool {
	k := g.Key(n)
	t := g.decodedType(pointsto.Point{In: g.Instance(n), At: k.At})
	for path := g.exported(k.Path); t != nil && path != 0; {
		var sel link.Sel
		sel, path = g.Pop(path)
		t = g.Slot(t, sel, "")
	}
	return t != nil && t.Base().Kind == ir.Struct
}

// isBulk reports whether a Derive's operand may be a first-party struct that leads to a large part of the program.
func (g *Graph) isBulk(at pointsto.Point) bool {
	bulk, known := g.bulk[at]
	if !known {
		v := at.In.Func.Instrs[at.At].Args[0]
		structs, parts := slices.DeleteFunc(slices.Clone(g.PointsTo(at.In, v)), func(c pointsto.Cell) bool {
			t := g.Object(c).Type.Base().Base()
			return g.Object(c).Kind != pointsto.Box || !t.Own || t.Kind != ir.Struct
		}), 0
		bulk = !g.Reach(structs, link.Any, func(c pointsto.Cell) bool {
			parts += len(g.Locs(nil, c, 0))
			return parts < manyParts
		})
		g.bulk[at] = bulk
	}
	return bulk
}

// MixesObjects reports whether an edge reads, as a part of one value, a pointer that may be any of very many,
// or reads an object that stands for several.
func (g *Graph) MixesObjects(from Node, e Edge) bool {
	k, to := g.Key(from), g.Key(e.To)
	return k.Kind == SharedRefs && to.Kind == Bundle || (to.Kind == Shared || to.Kind == SharedDeep) && (g.Object(to.Cell).IsGuessed() || isCommon(g.Object(to.Cell)))
}

// manyCallers is how many share one instance before its objects are taken to stand for unrelated ones.
const manyCallers = 3

// isCommon reports whether a dependency makes an object for many callers at once, as it may all its widgets of one kind.
func isCommon(o *pointsto.Object) bool {
	return o.In != nil && o.In.Func.Pkg != nil && !o.In.Func.Pkg.Own && !o.In.Func.Wrapper && len(o.In.Callers) >= manyCallers
}

// IsOtherRecord reports whether an encoder of a first-party struct is asked for the rest of a
// document that has encoders of its own type, as in a log that holds records of many kinds.
func (g *Graph) IsOtherRecord(encoder Node) bool {
	if g.restIn(g.Key(encoder).Path) == 0 {
		return false
	}
	t := g.encodedType(g.Instance(encoder), g.Instr(encoder).Args[0])
	return t != nil && t.Own && t.Kind == ir.Struct
}
