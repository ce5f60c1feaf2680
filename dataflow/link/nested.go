package link

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// A descent is a decoder's way down to the parts of a value that decode themselves.
// Such a method may make what no decoder could, as a union's picks a type.
type descent struct {
	*call
	method, tag string
	// above holds the types on the way, and steps counts all that were looked at.
	above []*Type
	steps int
}

const mostDescents = 400

// visit calls the method of each such part of a t, whose address is emitted only if it is needed.
func (d *descent) visit(addr func() Value, t *Type) {
	if d.steps++; d.steps > mostDescents || slices.Contains(d.above, t) {
		return
	}
	nested := len(d.above) > 0
	d.above = append(d.above, t)
	defer func() { d.above = d.above[:len(d.above)-1] }()
	load := func() Value { return d.op(ir.Load, t, addr()) }
	switch record := d.records[t.Name]; {
	case t.Flags&ir.Named != 0 && d.declares(t, d.method):
		if f := d.Func(t.Name+"."+d.method, t.Args...); nested && d.takesPointer(f) {
			// Its part of the document is what the decoder has been taken to put there.
			note, at := newNote(), addr()
			note.Callee = f
			d.emit(Instr{Op: ir.Apply, Flags: ir.Weak, Args: []Value{at, d.op(ir.Derive, buffer, at)}, Note: note})
		}
	case t.Kind == ir.Pointer:
		d.visit(load, t.Elem)
	case t.Kind == ir.Slice || t.Kind == ir.Map:
		d.visit(func() Value { return d.fieldAt(load(), Elem) }, t.Elem)
	case record != nil:
		for _, slot := range record.Slots {
			sel := d.field(slot.Name)
			if part := d.Slot(t, sel, d.tag); part != nil {
				d.visit(func() Value { return d.fieldAt(addr(), sel) }, part)
			}
		}
	}
}
