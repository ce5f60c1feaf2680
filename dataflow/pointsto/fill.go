package pointsto

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A fill is a library's write through a pointer. Like a decoder, it follows
// the pointers that the program has put there inside interface values.
type fill struct {
	targets  setID
	followed map[Cell]bool
	// seen says how much of a cell's long content has been looked at.
	seen map[Cell]int
	// decodes is set if it also follows plain pointers and maps. Those that are stored
	// after it would join much of the program, so it takes only an object's first ones.
	decodes bool
	// tag is the key of the struct tags that it goes by, if it is known.
	tag string
}

func (g *Graph) follow(f *fill, c Cell) {
	if o := g.Object(c); f.decodes && o.Kind == Allocated && o.In != nil && c == o.Cell() && !f.followed[c] {
		f.followed[c] = true
		for _, v := range g.lentTo(o.In.Func, o.At, f.tag) {
			g.flow(o.In.set(v), f.targets)
		}
	}
	content := g.Content(c)
	if len(content) >= manyCells { // sets only grow, and this runs whenever they have settled
		content, f.seen[c] = content[f.seen[c]:], len(content)
	}
	for _, held := range content {
		if box := g.Object(held); box.Kind == Box && box.Type.Kind == ir.Pointer && !f.followed[held] {
			f.followed[held] = true
			g.flow(box.value, f.targets)
		}
	}
	for _, child := range g.Children(c) {
		if sel := g.Selector(g.cells.At(child).sel); sel.Kind == link.Element || token.IsExported(sel.Name) {
			g.follow(f, child)
		}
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
		case instr.Type.Kind == ir.Struct && instr.Op == ir.Load && f.Instrs[instr.Args[0]].Flags&ir.Local != 0 && instr.Args[0] > object:
			lent = append(lent, g.lentTo(f, instr.Args[0], tag)...) // a literal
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
