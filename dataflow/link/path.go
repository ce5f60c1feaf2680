package link

import (
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A place is a value, or the address of one.
type place struct {
	value Value
	typ   *Type
	addr  bool
}

// roots returns the places where a path starts. Those of results exist only
// for writing.
func (c *call) roots(p model.Path, writing bool) (places []place) {
	add := func(values ...Value) {
		for _, v := range values {
			if v != None && (p.Root != model.Args || !c.typeOf(v).Inert) {
				places = append(places, place{value: v, typ: c.typeOf(v)})
			}
		}
	}
	switch p.Root {
	case model.Recv:
		add(c.recv)
	case model.Value:
		add(c.stored)
	case model.Args:
		add(c.args...)
	case model.Arg:
		if last := len(c.sig.Params) - 1; c.spread && p.Index == last {
			add(c.args[last:]...)
		} else if p.Index <= last {
			add(c.args[p.Index])
		}
	case model.Literal:
		add(c.constant(p.Text))
	case model.New:
		if c.made == nil {
			c.made = []Value{c.flag(c.either(iface), Fill)}
		}
		add(c.made...)
	case model.Global:
		places = append(places, place{c.emit(Instr{Op: ir.Global, Type: pointer, Text: "@" + p.Text}), Any, true})
	case model.Result, model.Results:
		for _, i := range c.resultIndexes(p) {
			if writing {
				places = append(places, c.object(i))
			}
		}
	}
	return places
}

func (c *call) resultIndexes(p model.Path) (indexes []int) {
	for i, t := range c.sig.Results {
		if p.Root == model.Result && p.Index == i || p.Root == model.Results && !t.IsError() && !t.Inert {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// places follows a path as far as its first step into a func or a method.
func (c *call) places(p model.Path, writing bool) []place {
	places, steps := c.roots(p, writing), p.Steps[:callStep(p)]
	if p.Root == model.Arg && c.spread && p.Index == len(c.sig.Params)-1 && len(steps) > 0 && steps[0].Kind == model.ElemStep {
		steps = steps[1:] // the elements are at hand
	}
	for i := range places {
		for _, step := range steps {
			places[i] = c.step(places[i], step)
		}
	}
	return places
}

// callStep returns the index of the first step into a func or a method.
func callStep(p model.Path) int {
	for i, step := range p.Steps {
		if step.Kind >= model.ParamStep {
			return i
		}
	}
	return len(p.Steps)
}

func (c *call) step(from place, step model.Step) place {
	if from.addr && step.Kind != model.FieldStep && c.instr(from.value).Op != ir.Global {
		from = place{value: c.load(from), typ: from.typ}
		if from.typ == Any {
			c.instr(from.value).Type = iface
		}
	}
	sel, t := Elem, from.typ.Elem
	switch step.Kind {
	case model.DerefStep:
		if from.typ.Kind == ir.Map || from.typ.Kind == ir.Slice {
			t = contents
		}
		return place{c.inside(from), t, true}
	case model.FieldStep:
		sel, t = c.field(step.Name), Any
	case model.KeyStep:
		sel, t = Keys, from.typ.Key
	case model.KeyedStep:
		sel, t = c.keyOf(step.Index), Any
	}
	if from.typ.Kind == ir.Pointer {
		t = Any
	}
	if !from.addr && from.typ.Kind.Aggregate() {
		return place{value: c.emit(Instr{Op: ir.Field, Type: t, Sel: sel, Args: []Value{from.value}}), typ: t}
	}
	addr := c.fieldAt(c.inside(from), sel)
	if step.Kind == model.KeyedStep && sel == Elem && step.Index < len(c.args) {
		c.instr(addr).Args = append(c.instr(addr).Args, c.args[step.Index]) // a caller may make it constant
	}
	return place{addr, t, true}
}

// inside returns the address of a place, or of what its value refers to.
func (c *call) inside(p place) Value {
	in := c.instr(p.value)
	switch {
	case p.addr || in.Type.Kind != ir.Interface && in.Type != Any || in.Op == ir.Derive || in.Op == Source:
		return p.value
	case in.Op == ir.Box:
		return in.Args[0]
	}
	return c.op(Unbox, pointer, p.value)
}

// keyOf returns the selector for a key that is a constant, or the only value of its type.
func (c *call) keyOf(arg int) Sel {
	if arg < len(c.args) {
		key, typeName := c.instr(c.args[arg]), ""
		if key.Op == ir.Box {
			key, typeName = c.instr(key.Args[0]), key.Of.Name
		}
		if key.Type.Kind == ir.Struct {
			return c.Keyed(typeName + " ") // however it is spelled
		}
		// A variable with a type of its own, or a pointer, serves as a key and as nothing else.
		if key.Op == ir.Load && (key.Type.Flags&ir.Named != 0 || key.Type.Kind == ir.Pointer) {
			key = c.instr(key.Args[0])
		}
		if key.Op == ir.Global || key.Op == ir.Const && key.Flags&ir.Zero == 0 {
			if typeName != "" || key.Op == ir.Global {
				typeName += " "
			}
			return c.Keyed(typeName + key.Text)
		}
	}
	return Elem
}

func (c *call) load(p place) Value {
	if !p.addr {
		return p.value
	}
	if sel := c.instr(p.value).Sel; p.typ == Any && c.Selector(sel).Kind == Hidden {
		p.typ = iface // it never holds a struct
	}
	return c.op(ir.Load, p.typ, p.value)
}

// read returns the values at the paths.
func (c *call) read(paths ...model.Path) (values []Value) {
	for _, p := range paths {
		first := len(values)
		for _, at := range c.places(p, false) {
			if steps := p.Steps[callStep(p):]; len(steps) > 0 {
				values = append(values, c.readCall(c.load(at), steps)...)
			} else {
				values = append(values, c.load(at))
			}
		}
		for i := first; i < len(values); i++ {
			values[i] = c.computed(p, values[i])
		}
	}
	return values
}

// inertText is the type of a string that has a shape, and no taint.
var inertText = builtin(&Type{Kind: ir.String, Inert: true, Elem: Any, Key: Any})

// computed applies the slash and the shape() of a path to a value at its end.
func (c *call) computed(p model.Path, v Value) Value {
	if p.Under != nil {
		v = c.op(ir.Concat, text, append(c.read(*p.Under), c.constant("/"), v)...)
	}
	if p.OnlyShape {
		v = c.op(ir.Concat, inertText, v)
	}
	return v
}

// one returns the value at a path, or None.
func (c *call) one(p model.Path) Value {
	if values := c.read(p); len(values) > 0 {
		return c.either(c.typeOf(values[0]), values...)
	}
	return None
}

// A supply makes the data of a flow, once the type that it must have is known.
type supply struct {
	make func(*Type) Value
	// same is set when the data is a value that exists already, and replaces
	// when it overwrites memory.
	same, replaces bool
}

// write makes the data arrive at a path.
func (c *call) write(to model.Path, data supply) {
	if to.Root == model.Result || to.Root == model.Results {
		if len(to.Steps) > 0 {
			c.after = append(c.after, func() { c.writeMemory(to, data) })
			return
		}
		for _, i := range c.resultIndexes(to) {
			if out := &c.outputs[i]; data.same {
				out.same = append(out.same, data.make(c.sig.Results[i]))
			} else {
				out.made = append(out.made, data.make(c.sig.Results[i]))
			}
		}
		return
	}
	c.writeMemory(to, data)
}

func (c *call) writeMemory(to model.Path, data supply) {
	steps := to.Steps[callStep(to):]
	if len(steps) > 0 && len(steps) == len(to.Steps) && to.Root == model.Result && steps[0].Kind == model.ResultStep {
		c.replay(to.Index, steps[0].Index, data)
		return
	}
	if len(steps) == 2 && len(to.Steps) == 2 && to.Root == model.Result && steps[0].Kind == model.ParamStep {
		c.yield(to.Index, steps[1].Index, data)
		return
	}
	for _, at := range c.places(to, true) {
		switch {
		case len(steps) > 0:
			c.writeCall(c.load(at), steps, data)
		case data.replaces && (at.addr || at.typ.Kind == ir.Pointer):
			var flags ir.Flags
			if c.flags&(ir.Go|ir.Deferred) != 0 {
				flags = ir.Weak // what is there can still be read
			}
			c.store(at.value, data.make(at.typ.Elem.or(at)), flags)
		default:
			c.fill(at, data)
		}
	}
}

// or returns the type of the memory at p, given that of what its value points to.
func (t *Type) or(p place) *Type {
	if p.addr {
		return p.typ
	}
	return t
}

// fill adds data to all the memory that a place is or refers to.
func (c *call) fill(at place, data supply) {
	in, flags := c.instr(at.value), ir.Weak|Fill
	if at.typ.Flags&ir.Empty != 0 {
		flags |= Follows
	}
	if in.Op == ir.Box && at.typ.Flags&ir.Writer == 0 {
		if in.Of.Kind.Aggregate() {
			return // a copy
		}
		anything := in.Type.Flags&ir.Empty != 0
		if at = (place{value: in.Args[0], typ: in.Of}); anything && at.typ != c.typeOf(at.value) {
			at.value = c.op(ir.Copy, at.typ, at.value) // it was converted
		}
		if anything {
			c.decodeInto(at, data)
		}
	}
	switch {
	case !at.addr && at.typ.Flags&ir.Writer != 0 && at.value != c.recv:
		c.writeCall(at.value, []model.Step{{Kind: model.MethodStep, Name: "Write"}, {Kind: model.ParamStep}}, data)
	case at.addr || at.typ.Refers() && !at.typ.Inert && at.typ.Kind != ir.Signature && c.instr(at.value).Op != ir.Const:
		t := Any
		if !at.addr && (!at.typ.Elem.Refers() && at.typ.Kind != ir.Map || at.value == c.recv && c.writes()) {
			t = text // no pointer can be read back from it
		}
		c.flag(c.op(ir.Store, t, c.inside(at), data.make(t)), flags)
	}
}

// writes reports whether the call has the signature of Write.
func (c *call) writes() bool {
	return c.sig == transfer || len(c.sig.Params) == 1 && c.sig.Params[0].Elem.Kind == ir.Char && len(c.sig.Results) == 2
}

// An output is what a result is made of.
type output struct {
	same, made []Value
	// object is the result's own memory, once something is stored in it.
	object *place
	proof  *Note
}

// object returns the memory of the result itself, apart from what it may alias.
func (c *call) object(i int) place {
	out, t := &c.outputs[i], c.sig.Results[i]
	switch {
	case out.object != nil:
	case c.applied != None:
		out.object = &place{value: out.same[0], typ: t}
	case t.Kind.Aggregate():
		out.object = &place{c.op(ir.Alloc, pointer), t, true}
		c.store(out.object.value, c.either(t, append(out.same, out.made...)...), 0)
		out.same, out.made = nil, nil
	default:
		if len(out.made) == 0 {
			out.made = []Value{c.flag(c.either(t), Fill)}
		}
		out.made = []Value{c.either(t, out.made...)}
		out.object = &place{value: out.made[0], typ: t}
	}
	return *out.object
}

func (c *call) result(i int) Value {
	out, t := &c.outputs[i], c.sig.Results[i]
	if out.object != nil && out.object.addr {
		return c.load(*out.object)
	}
	v := c.either(t, append(out.made, out.same...)...)
	if out.proof != nil {
		v = c.emit(Instr{Op: ir.Concat, Type: t, Args: []Value{v}, Note: out.proof})
	}
	if t.IsError() && c.is(model.NonNil) {
		v = c.flag(c.op(ir.Copy, t, v), NonNil)
	}
	return v
}
