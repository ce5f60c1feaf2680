package pointsto

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// fill adds the constraints of a library's write through a pointer, whose targets are its own set.
// Like a decoder, it follows the pointers that the program has put there inside interface values.
func (g *Graph) fill(in *Instance, v link.Value) {
	instr, targets := &in.Func.Instrs[v], in.set(v)
	g.flow(in.set(instr.Args[0]), targets)
	g.watch(targets, use{op: fills, set: targets})
	if instr.Flags&link.Follows != 0 {
		g.watch(targets, use{op: decodes, set: targets, sel: in.Func.Instrs[instr.Args[1]].Sel})
	}
}

// followLent makes a decoder follow plain pointers and maps too. Those that are stored
// after it would join much of the program, so it takes only an object's first ones.
func (g *Graph) followLent(u *use, c Cell) {
	if o := g.Object(c); o.Kind == Allocated && o.In != nil && c == o.Cell() {
		for _, v := range g.lentTo(o.In.Func, o.At, g.Selector(u.sel).Name) {
			if o.In.Func.Instrs[v].Type.Kind == ir.Interface {
				g.watch(o.In.set(v), use{op: opens, set: u.set})
			} else {
				g.flow(o.In.set(v), u.set)
			}
		}
	}
}

// boxedIn returns the set of what the interface values in a cell, and in its exported parts, point to.
func (g *Graph) boxedIn(c Cell) setID {
	if g.cells.At(c).boxed == 0 {
		boxed := g.newSet()
		g.cells.At(c).boxed = boxed
		g.watch(g.cells.At(c).content, use{op: opens, set: boxed})
		for _, child := range g.Children(c) {
			g.addBoxed(child, boxed)
		}
	}
	return g.cells.At(c).boxed
}

func (g *Graph) addBoxed(part Cell, whole setID) {
	if sel := g.Selector(g.cells.At(part).sel); sel.Kind == link.Element || token.IsExported(sel.Name) {
		g.flow(g.boxedIn(part), whole)
	}
}

// firstStores bounds the instructions in which a new object is set up.
const firstStores = 256

// lentTo returns the pointers and maps that a new object holds when it is first handed
// on, where a decoder can reach them, and that the function can reach in another way.
func (g *Graph) lentTo(f *link.Func, object link.Value, tag string) (lent []link.Value) {
	end := object + 1
	for int(end) < len(f.Instrs)-1 && end < object+firstStores && !f.Leaks(end, object) {
		end++
	}
	for v := object + 1; v < end; v++ {
		store := &f.Instrs[v]
		if store.Op != ir.Store || store.Flags&link.Fill != 0 || f.Base(store.Args[0]) != object || !g.isExposed(f, store.Args[0], tag) ||
			f.Leaks(end, object) && !f.Reaches(v, end) {
			continue
		}
		value := store.Args[1]
		if box := &f.Instrs[value]; box.Op == ir.Box && box.Of.Kind == ir.Pointer {
			value = f.Instrs[value].Args[0]
		}
		switch instr := &f.Instrs[value]; {
		case instr.Type.Kind.Aggregate() && instr.Op == ir.Load && f.Instrs[instr.Args[0]].Flags&ir.Local != 0 && instr.Args[0] > object:
			lent = append(lent, g.lentTo(f, instr.Args[0], tag)...) // a literal
		case instr.Type.Flags&ir.Empty != 0, instr.Type.Kind == ir.Slice && instr.Type.Elem.Flags&ir.Empty != 0: // an envelope's content, or a tuple
			lent = append(lent, value)
		case instr.Type.Kind != ir.Pointer && instr.Type.Kind != ir.Map:
		case instr.Op != ir.Alloc && instr.Op != ir.Result || slices.ContainsFunc(f.Instrs[v+1:], func(later link.Instr) bool { return slices.Contains(later.Args, value) }):
			lent = append(lent, value)
		}
	}
	return lent
}

// isExposed reports whether an address is reached by exported or embedded fields alone.
func (g *Graph) isExposed(f *link.Func, addr link.Value, tag string) bool {
	for ; f.Instrs[addr].Op == ir.FieldAt; addr = f.Instrs[addr].Args[0] {
		sel := g.Selector(f.Instrs[addr].Sel)
		typeName, _, _ := strings.Cut(link.LastName(f.Instrs[addr].Type.Elem.Base().Name), "#")
		if sel.Kind != link.Element && !token.IsExported(sel.Name) && sel.Name != typeName {
			return false
		}
		if of := f.Instrs[addr].Of; of != nil && g.Slot(of, f.Instrs[addr].Sel, tag) == nil {
			return false
		}
	}
	return true
}

// needsAType reports whether a decoder makes a t only where the target says so: bytes, or a map of other than interface values.
func needsAType(t *link.Type) bool {
	return t.Kind == ir.Map && t.Elem.Kind != ir.Interface && t.Elem != link.Any || t.Kind == ir.Slice && t.Elem.Kind == ir.Char
}

// isDecodedAny reports whether a cell is what a decoder has put in an interface value.
func (g *Graph) isDecodedAny(c Cell) bool {
	o, sel := g.Object(c), g.Selector(g.cells.At(c).sel)
	return sel.Kind == link.Pointee && sel.Type != nil && sel.Type.Kind == ir.Interface && !o.Merged && o.isDecoded()
}

// isLeftNil reports whether a cell of type t is a part of what a decoder makes, but one that it cannot fill.
func (g *Graph) isLeftNil(c Cell, t *link.Type) bool {
	o := g.Object(c)
	if g.Unfilled(c) {
		return true
	}
	if !o.isDecoded() || o.Merged || o.Coarse {
		return false
	}
	if t != nil && t.Kind == ir.Signature {
		return true
	}
	instrs := o.In.Func.Instrs
	if g.cells.At(c).parent == o.Cell() && o.In.Func.Fills(o.At) {
		target := instrs[instrs[o.At+1].Args[0]].Type
		return target.Kind == ir.Pointer && target.Elem.Kind == ir.Struct && g.Slot(target.Elem, g.cells.At(c).sel, g.Selector(instrs[o.At].Sel).Name) == nil
	}
	return false
}

// leavesAlone reports whether a cell is a first-party struct in a decoder's data, whose field the decoder does not fill.
// The tags of the whole may not be t's own, since its address can be converted.
func (g *Graph) leavesAlone(c Cell, t *link.Type, sel link.Sel) bool {
	o, tag := g.Object(c), ""
	if !t.Own || !o.isDecoded() || o.Merged {
		return false
	}
	if c != o.Cell() {
		tag = g.Selector(o.In.Func.Instrs[o.At].Sel).Name
	}
	return g.Slot(t, sel, tag) == nil
}
