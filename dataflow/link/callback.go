package link

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A callback is a call that a library makes to one of its arguments.
type callback struct {
	fn   Value
	sig  *Type
	args [][]Value
	// results is set once the call is emitted.
	results []Value
	done    bool
}

// unknownSig stands for the signature of a func that is passed as any.
var unknownSig = builtin(&Type{Kind: ir.Signature, Flags: ir.Refers, Elem: Any, Key: Any, Params: slices.Repeat([]*Type{Any}, 6), Results: []*Type{Any, Any}})

func (c *call) callbackOf(fn Value) *callback {
	if in := c.instr(fn); in.Op == ir.Box {
		fn = in.Args[0]
	}
	for _, cb := range c.callbacks {
		if cb.fn == fn {
			return cb
		}
	}
	cb := &callback{fn: fn, sig: c.typeOf(fn)}
	if cb.sig.Kind != ir.Signature {
		cb.sig = unknownSig
	}
	cb.args = make([][]Value, len(cb.sig.Params))
	c.callbacks = append(c.callbacks, cb)
	return cb
}

// writeCall passes data to a func, or to a method of v.
func (c *call) writeCall(v Value, steps []model.Step, data supply) {
	if steps[0].Kind == model.MethodStep && len(steps) > 1 && steps[1].Index > 0 {
		c.invokeLater(v, steps[0].Name, steps[1].Index, data)
		return
	}
	if steps[0].Kind == model.MethodStep {
		arg := data.make(buffer)
		// Text is written once, and at once, so it adds to what is known of a builder.
		c.invoke(v, steps[0].Name, arg, data.replaces && c.flags == 0 && c.instr(v).Op == ir.Box)
		if box := *c.instr(v); box.Op == ir.Box && box.Of.Kind == ir.Pointer && c.instr(arg).Flags&Decodes != 0 {
			c.descend(box, steps[0].Name, c.instr(arg).Sel, data)
		}
		return
	}
	cb := c.callbackOf(v)
	for i, t := range cb.sig.Params {
		if !t.Inert && (steps[0].Kind == model.ParamsStep && !t.IsError() || steps[0].Kind == model.ParamStep && steps[0].Index == i) {
			arg := data.make(t)
			if c.instr(arg).Op == Source {
				c.flag(arg, Callback)
			} else if data.same && c.typeOf(arg).Handle { // the parameter may take the pointer that it stands for
				if t == Any {
					cb.args[i] = append(cb.args[i], c.op(Unbox, t, arg))
				} else if t.Kind == ir.Pointer {
					cb.args[i] = append(cb.args[i], c.op(ir.Assert, t, arg))
				}
			}
			cb.args[i] = append(cb.args[i], arg)
		}
	}
}

// readCall returns what a func, or a method of v, gives back.
func (c *call) readCall(v Value, steps []model.Step) []Value {
	if steps[0].Kind == model.MethodStep {
		buf := c.op(ir.Alloc, buffer)
		c.invoke(v, steps[0].Name, buf, false)
		return []Value{buf}
	}
	cb := c.callbackOf(v)
	switch step := steps[0]; {
	case step.Kind == model.ResultsStep:
		return c.emitCallback(cb)
	case step.Kind == model.ResultStep && step.Index < len(cb.sig.Results):
		return c.emitCallback(cb)[step.Index:][:1]
	case step.Kind == model.ParamStep && step.Index < len(cb.args) && len(steps) > 1:
		return c.collect(cb, step.Index, steps[1].Index)
	}
	return nil
}

func (c *call) invoke(v Value, method string, arg Value, surely bool) {
	note := newNote()
	note.Call = &Call{Mode: ir.Invoke, Name: "interface." + method, Sig: transfer, Recv: iface}
	// Only a method that the catalogue knows by name means anything on a library's value.
	note.Call.Foreign = c.lookup(funcSubject, note.Call.Name, nil).any
	note.Call.OwnOnly = !note.Call.Foreign
	if t := c.instr(v).Of; c.instr(v).Op == ir.Box && note.Call.OwnOnly && !c.declares(t, method) {
		return
	}
	flags := Optional
	if !surely {
		flags |= ir.Weak
	}
	c.emit(Instr{Op: ir.Apply, Flags: flags, Args: []Value{c.box(v, c.typeOf(v), iface), arg}, Note: note})
}

// invokeLater calls a first-party method of v at any later time, with data as its argument i.
func (c *call) invokeLater(v Value, method string, i int, data supply) {
	if in := c.instr(v); in.Op == ir.Box && !c.declares(in.Of, method) {
		return
	}
	args := []Value{c.box(v, c.typeOf(v), iface)}
	for range i {
		args = append(args, c.either(Any))
	}
	note := newNote()
	note.Call = &Call{Mode: ir.Invoke, Name: "interface." + method, Sig: unknownSig, Recv: iface, OwnOnly: true}
	c.emit(Instr{Op: ir.Apply, Flags: Callback | Optional | ir.Weak | ir.Repeats | ir.Go, Args: append(args, data.make(Any)), Note: note})
}

func (c *call) emitCallback(cb *callback) []Value {
	if cb.done {
		return cb.results
	}
	args := []Value{cb.fn}
	if cb.sig == unknownSig {
		args[0] = c.op(Unbox, pointer, cb.fn)
	}
	for i, t := range cb.sig.Params {
		given := cb.args[i]
		for _, v := range c.args {
			if t.Inert && c.typeOf(v) == t {
				given = append(given, v)
			}
		}
		args = append(args, c.either(t, given...))
	}
	flags := Callback | Optional | ir.Weak | ir.Repeats
	if !c.is(model.Pure) && !c.is(model.Sync) && c.Mode != ir.Dynamic || c.flags != 0 {
		flags |= ir.Go
	}
	note := newNote()
	note.Call = &Call{Mode: ir.Dynamic, Sig: cb.sig, Foreign: true}
	cb.done, cb.results = true, c.resultsOf(c.emit(Instr{Op: ir.Apply, Flags: flags, Args: args, Note: note}), cb.sig.Results)
	return cb.results
}

// callbackResults calls a func argument that no path mentions, with data made
// from the inputs, and returns its results.
func (c *call) callbackResults(fn Value, inputs []Value) []Value {
	if c.instr(fn).Op == ir.Const || slices.ContainsFunc(c.callbacks, func(cb *callback) bool { return cb.fn == fn }) {
		return nil
	}
	cb := c.callbackOf(fn)
	for i, t := range cb.sig.Params {
		if !t.Inert && len(inputs) > 0 {
			cb.args[i] = []Value{c.derived(inputs, false).make(t)}
		}
	}
	// An option made by the library is opaque, and holds its own data.
	return append(slices.Clone(c.emitCallback(cb)), fn)
}

func (c *call) defaultCallbacks(inputs []Value) {
	if len(c.Sources) > 0 || c.is(model.Clean) {
		inputs = nil
	}
	for i, v := range c.args {
		if c.isCallback(v) && !c.handsOn(i) {
			c.callbackResults(v, inputs)
		}
	}
}

// handsOn reports whether a flow keeps the func in argument i for someone else to call.
func (c *call) handsOn(i int) bool {
	return slices.ContainsFunc(c.Flows, func(f model.Flow) bool {
		return f.Keep == model.Same && slices.ContainsFunc(f.From, func(p model.Path) bool {
			return p.Root == model.Arg && p.Index == i && len(p.Steps) == 0
		})
	})
}

func (c *call) callBack() {
	for _, cb := range c.callbacks {
		c.emitCallback(cb)
	}
}

// collect passes a callback, as its argument i, a func that remembers its own
// arguments, and returns the one at index k.
func (c *call) collect(cb *callback, i, k int) []Value {
	sig := cb.sig.Params[i]
	if k >= len(sig.Params) {
		return nil
	}
	if len(cb.args[i]) == 0 {
		cb.args[i] = []Value{c.closure(sig, func(b *builder, params []Value) []Value {
			for k, param := range params[1:] {
				b.store(b.fieldAt(params[0], b.index(k)), param, ir.Weak)
			}
			return nil
		})}
		c.emitCallback(cb)
	}
	return []Value{c.op(ir.Load, sig.Params[k], c.fieldAt(cb.args[i][0], c.index(k)))}
}

// replay makes result i a func whose result k is the data.
func (c *call) replay(i, k int, data supply) {
	if i >= len(c.outputs) || k >= len(c.sig.Results[i].Results) || !data.same && c.sig.Results[i].Results[k].IsError() {
		return
	}
	out, sig := &c.outputs[i], c.sig.Results[i]
	if out.object == nil {
		out.made = []Value{c.closure(sig, func(b *builder, params []Value) (results []Value) {
			for k, t := range sig.Results {
				results = append(results, b.next(params[0], k, t))
			}
			return results
		})}
		out.object = &place{value: out.made[0], typ: sig}
	}
	c.store(c.fieldAt(out.object.value, c.index(k)), data.make(sig.Results[k]), ir.Weak)
}

// next returns one of the many values that a closure holds under an index.
// It is no plain copy, or a check of one would cover the rest.
func (b *builder) next(closure Value, k int, t *Type) Value {
	held := b.op(ir.Load, t, b.fieldAt(closure, b.index(k)))
	return b.either(t, held, held)
}

// yield makes result i a sequence whose value k is the data.
func (c *call) yield(i, k int, data supply) {
	if i >= len(c.outputs) || len(c.sig.Results[i].Params) != 1 || k >= len(c.sig.Results[i].Params[0].Params) {
		return
	}
	out, sig := &c.outputs[i], c.sig.Results[i].Params[0]
	if out.object == nil {
		out.made = []Value{c.closure(c.sig.Results[i], func(b *builder, params []Value) []Value {
			args := []Value{params[1]}
			for k, t := range sig.Params {
				args = append(args, b.next(params[0], k, t))
			}
			note := newNote()
			note.Call = &Call{Mode: ir.Dynamic, Sig: sig, Foreign: true}
			b.resultsOf(b.emit(Instr{Op: ir.Apply, Flags: Optional | ir.Weak | ir.Repeats, Args: args, Note: note}), sig.Results)
			return nil
		})}
		out.object = &place{value: out.made[0], typ: c.sig.Results[i]}
	}
	c.store(c.fieldAt(out.object.value, c.index(k)), data.make(sig.Params[k]), ir.Weak)
}

// methodValue returns a func that calls the method of recv that name names, or any if it is not constant.
func (c *call) methodValue(recv Value, name []Value) Value {
	site := &Call{Mode: ir.Invoke, Name: "interface.*", Sig: unknownSig, Recv: iface}
	if len(name) > 0 && c.instr(name[0]).Op == ir.Const && c.typeOf(name[0]).Kind == ir.String {
		site.Name = "interface." + c.instr(name[0]).Text
	}
	closure := c.closure(unknownSig, func(b *builder, params []Value) []Value {
		note := newNote()
		note.Call = site
		args := append([]Value{b.op(ir.Load, iface, b.fieldAt(params[0], b.index(0)))}, params[1:]...)
		return b.resultsOf(b.emit(Instr{Op: ir.Apply, Flags: Optional, Args: args, Note: note}), unknownSig.Results)
	})
	held := c.fieldAt(closure, c.index(0))
	c.instr(held).Args = append(c.instr(held).Args, name...) // as a key does, the name decides what runs (K6)
	c.store(held, recv, 0)
	return closure
}

func (c *call) closure(sig *Type, body func(b *builder, params []Value) []Value) Value {
	note := newNote()
	note.Callee = c.wrapper(c.Name, append([]*Type{pointer}, sig.Params...), body)
	note.Callee.Closure = true
	return c.emit(Instr{Op: ir.Closure, Type: sig, Note: note})
}
