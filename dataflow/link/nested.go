package link

import (
	"slices"
	"sync"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// A descent is a decoder's way down to the parts of a value that decode themselves.
// Such a method may make what no decoder could, as a union's picks a type.
type descent struct {
	*call
	method, tag string
	// target is what it fills. A part's share of the document is that part of
	// a second value, which is decoded alike and never sees the program's stores.
	target Value
	twin   func() Value
	// above holds the types on the way, and steps counts all that were looked at.
	above []*Type
	steps int
}

const mostDescents = 400

// descend starts from a pointer in a box.
func (c *call) descend(box Instr, method string, tag Sel, data supply) {
	d := &descent{call: c, method: method, tag: c.Selector(tag).Name, target: box.Args[0]}
	d.twin = sync.OnceValue(func() Value {
		twin := c.op(ir.Alloc, box.Of)
		c.store(twin, data.make(Any), ir.Weak|Fill)
		return twin
	})
	d.visit(func(root Value) Value { return root }, box.Of.Elem)
}

// visit calls the method of each such part of a t, whose address is emitted only if it is needed.
func (d *descent) visit(addr func(root Value) Value, t *Type) {
	if d.steps++; d.steps > mostDescents || slices.Contains(d.above, t) {
		return
	}
	nested := len(d.above) > 0
	d.above = append(d.above, t)
	defer func() { d.above = d.above[:len(d.above)-1] }()
	load := func(root Value) Value { return d.op(ir.Load, t, addr(root)) }
	switch record := d.records[t.Name]; {
	case t.Flags&ir.Named != 0 && d.declares(t, d.method):
		if f := d.Func(t.Name+"."+d.method, t.Args...); nested && d.takesPointer(f) {
			note := newNote()
			note.Callee = f
			d.emit(Instr{Op: ir.Apply, Flags: ir.Weak, Args: []Value{addr(d.target), d.op(ir.Derive, buffer, addr(d.twin()))}, Note: note})
		}
	case t.Kind == ir.Pointer:
		d.visit(load, t.Elem)
	case t.Kind == ir.Slice || t.Kind == ir.Map:
		d.visit(func(root Value) Value { return d.fieldAt(load(root), Elem) }, t.Elem)
	case record != nil:
		for _, slot := range record.Slots {
			sel := d.field(slot.Name)
			if part := d.Slot(t, sel, d.tag); part != nil {
				d.visit(func(root Value) Value { return d.fieldAt(addr(root), sel) }, part)
			}
		}
	}
}
