package link

import (
	"go/token"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// flows emits what a function with no body does with its data.
func (c *call) flows() {
	c.prove()
	for _, f := range c.Flows {
		if c.note(f.When) == nil {
			continue
		}
		if data, ok := c.supplyOf(&f); ok {
			if now := data.make; c.flags&(ir.Go|ir.Deferred) != 0 && !data.same {
				// It is written later than it stands, so no text is sure to show it.
				data.make = func(t *Type) Value { return c.op(ir.Derive, t, now(t)) }
			}
			for _, to := range f.To {
				c.write(to, data)
			}
		}
	}
	inputs := c.inputs()
	if len(c.Flows)+len(c.Sources)+len(c.gets) == 0 && !c.is(model.Clean) {
		c.defaults(inputs)
	}
	c.defaultCallbacks(inputs)
}

func (c *call) supplyOf(f *model.Flow) (supply, bool) {
	from := c.read(f.From...)
	if len(from) == 0 {
		return supply{}, false
	}
	if f.Clears != 0 {
		for i, v := range from {
			from[i] = c.cleared(v, model.HazardsOf(f.Clears), model.Origin{})
		}
	}
	switch f.Keep {
	case model.Same:
		return supply{same: true, replaces: true, make: func(t *Type) Value {
			for _, v := range from {
				if in := c.instr(v); (in.Op == ir.Load || in.Op == ir.Field) && (in.Type == Any || in.Type == iface && t.Kind == ir.String) {
					in.Type = t
				}
			}
			return c.either(t, from...)
		}}, true
	case model.Text, model.Format:
		for _, v := range from {
			// An invented field that goes into text holds text.
			if in := c.instr(v); in.Op == ir.Load && in.Type == Any && !token.IsExported(c.Selector(c.instr(in.Args[0]).Sel).Name) {
				in.Type = text
			}
		}
		if f.Keep == model.Format {
			from = c.format(from[0], from[1:])
		} else if sep := c.one(f.Sep); sep != None {
			from = c.separate(from, sep)
		}
		from = c.printed(from)
		return supply{replaces: true, make: func(t *Type) Value {
			if t == Any {
				t = text
			} else if t.Kind == ir.Slice && t.Elem.Kind != ir.Char && t != buffer {
				return c.appended(t, from)
			}
			return c.op(ir.Concat, t, from...)
		}}, true
	case model.Replaced:
		if len(from) == 3 {
			return supply{make: func(t *Type) Value {
				head, rest := c.flag(c.op(ir.Derive, text, from[:2]...), Head), c.op(ir.Derive, text, from[0])
				return c.flag(c.op(ir.Concat, t, head, c.op(ir.Derive, text, from[2]), rest), Head)
			}}, true
		}
	case model.Start:
		return supply{make: func(t *Type) Value { return c.flag(c.op(ir.Derive, t, from...), Start) }}, true
	case model.Typed:
		return supply{make: func(t *Type) Value { return c.flag(c.op(ir.Derive, t, from...), Follows) }}, true
	case model.Decoded:
		return supply{make: func(t *Type) Value {
			return c.emit(Instr{Op: ir.Derive, Flags: Decodes, Sel: c.field(f.Tag), Type: t, Args: from})
		}}, true
	case model.Encoded:
		if len(from) == 1 {
			return supply{make: func(t *Type) Value {
				return c.emit(Instr{Op: ir.Derive, Flags: Whole | Encodes, Sel: c.field(f.Tag), Type: t, Args: from})
			}}, true
		}
	}
	return c.derived(from, f.Keep == model.Whole || f.Keep == model.Encoded), true
}

// appended returns a new slice with the elements of some slices, in order, as append makes it.
func (c *call) appended(t *Type, parts []Value) Value {
	list := c.emit(Instr{Op: ir.Const, Flags: ir.Nil, Type: t})
	for _, part := range parts {
		if c.typeOf(part) != t && c.typeOf(part).Elem == t { // a slice of them, in any order
			part = c.op(ir.Load, t, c.fieldAt(part, Elem))
		}
		longer := c.flag(c.op(ir.Alloc, t, list, part), ir.Roomy)
		c.store(c.fieldAt(longer, Elem), c.op(ir.Load, t.Elem, c.fieldAt(list, Elem)), ir.Weak|ir.Kept)
		c.store(c.fieldAt(longer, Elem), c.op(ir.Load, t.Elem, c.fieldAt(part, Elem)), ir.Weak|ir.Added)
		list = longer
	}
	return list
}

// printed adds, to each piece that is an interface value, what its own String or Error method returns.
func (c *call) printed(pieces []Value) (list []Value) {
	for _, piece := range pieces {
		list = append(list, piece)
		in, whole := *c.instr(piece), true
		if in.Op == ir.Derive && len(in.Args) == 1 && in.Pos == c.pos {
			piece, in, whole = in.Args[0], *c.instr(in.Args[0]), in.Flags&Whole != 0 // under a verb
		}
		for _, method := range []string{"String", "Error"} {
			switch {
			case in.Type.Kind != ir.Interface || in.Op == ir.Const || in.Type.IsError() && method != "Error":
			case in.Op == ir.Box && !c.declares(in.Of, method):
			default:
				note := newNote()
				note.Call = &Call{Mode: ir.Invoke, Name: "interface." + method, Sig: stringer, Recv: iface, OwnOnly: true}
				result := c.resultsOf(c.emit(Instr{Op: ir.Apply, Flags: ir.Weak | Optional, Args: []Value{piece}, Note: note}), stringer.Results)[0]
				if !whole {
					result = c.op(ir.Derive, text, result)
				}
				list = append(list, result)
			}
		}
	}
	return list
}

// elements returns the elements of a slice literal that nothing else has seen, or else the slice.
func (c *call) elements(slice Value) (list []Value) {
	if c.instr(slice).Op != ir.Alloc || len(c.f.Instrs)-int(slice) > 512 {
		return []Value{slice}
	}
	n := 0
	for _, in := range c.f.Instrs[slice:] {
		if !slices.Contains(in.Args, slice) {
			continue
		}
		if in.Op != ir.FieldAt || in.Sel != c.index(n) {
			return []Value{slice}
		}
		n++
	}
	for i := range n {
		list = append(list, c.op(ir.Load, c.typeOf(slice).Elem, c.fieldAt(slice, c.index(i))))
	}
	return list
}

func (c *call) separate(pieces []Value, sep Value) (list []Value) {
	if len(pieces) == 1 {
		pieces = c.elements(pieces[0])
	}
	for i, piece := range pieces {
		if i > 0 {
			list = append(list, sep)
		}
		list = append(list, piece)
	}
	if len(pieces) == 1 && c.typeOf(pieces[0]).Kind == ir.Slice {
		list = append(list, sep, pieces[0]) // any element may be the first, or a later one
	}
	return list
}

var verb = regexp.MustCompile(`%[-+# 0]*(?:\d+|\*)?(\.(?:\d*|\*))?(?:\[(\d+)\])?([a-zA-Z%])`)

// format returns the pieces of what a printf format makes of its arguments.
func (c *call) format(format Value, args []Value) (pieces []Value) {
	if in := c.instr(format); in.Op != ir.Const || !c.spread {
		return append([]Value{c.flag(c.op(ir.Derive, text, format, c.constant("%")), Whole|Head)}, args...)
	}
	s, end, next := c.instr(format).Text, 0, 0
	used, indexed := make([]bool, len(args)), false
	for _, m := range verb.FindAllStringSubmatchIndex(s, -1) {
		literal, letter := s[end:m[0]], s[m[6]]
		if end = m[1]; letter == '%' {
			literal += "%"
		}
		if literal != "" {
			pieces = append(pieces, c.constant(literal))
		}
		if m[4] >= 0 {
			next, _ = strconv.Atoi(s[m[4]:m[5]])
			next, indexed = next-1, true
		}
		for _, r := range s[m[0]:m[1]] {
			if r == '*' {
				next++
			}
		}
		if letter == '%' || next < 0 || next >= len(args) {
			continue
		}
		arg := args[next]
		used[next], next = true, next+1
		switch {
		case letter == 'T' || letter == 'p':
			arg = c.either(text)
		case letter == 'c':
			arg = c.character(arg)
		case m[2] >= 0: // a precision cuts it short
			arg = c.op(ir.Derive, text, arg)
		case letter == 'v' && strings.Contains(s[m[0]:m[1]], "#"):
			arg = c.flag(c.op(ir.Derive, text, arg), Whole|GoSyntax)
		case letter != 's' && letter != 'v' && letter != 'd' && letter != 'w':
			arg = c.flag(c.op(ir.Derive, text, arg), Whole)
		case letter != 'd':
			arg = c.asString(arg)
		}
		pieces = append(pieces, arg)
	}
	pieces = append(pieces, c.constant(s[end:]))
	for i, arg := range args {
		if !used[i] && indexed { // it is not even printed as an extra
			pieces = append(pieces, c.op(ir.Derive, text, arg))
		} else if !used[i] {
			pieces = append(pieces, arg)
		}
	}
	return pieces
}

// asString returns v, less what is cleared by the String method of a library's type.
func (c *call) asString(v Value) Value {
	if box := c.instr(v); box.Op == ir.Box && box.Of.Base().Flags&ir.Named != 0 && !box.Of.Base().Read {
		for _, s := range c.lookup(funcSubject, box.Of.Base().Name+".String", nil).Sanitizers {
			if s.Proof == 0 {
				v = c.cleared(v, model.HazardsOf(s.Rules), model.Origin{})
			}
		}
	}
	return v
}

// character returns the text of the code point v.
func (c *call) character(v Value) Value {
	if box := c.instr(v); box.Op == ir.Box {
		in := c.instr(box.Args[0])
		if code, err := strconv.ParseInt(in.Text, 10, 32); in.Op == ir.Const && in.Type.Kind != ir.String && err == nil {
			return c.constant(string(rune(code)))
		}
	}
	return c.op(ir.Derive, character, v)
}

// derived supplies something made from the inputs.
func (c *call) derived(inputs []Value, whole bool) supply {
	return supply{make: func(t *Type) Value {
		switch {
		case t.Kind == ir.Bool:
			return c.op(ir.Compare, t, inputs...)
		case len(inputs) == 1 && c.isProof(inputs[0]) && c.typeOf(inputs[0]) == t:
			return inputs[0]
		case whole:
			return c.flag(c.op(ir.Derive, t, inputs...), Whole)
		}
		return c.op(ir.Derive, t, inputs...)
	}}
}

// isProof reports whether v is what this call's proof makes of its arguments.
func (c *call) isProof(v Value) bool {
	in := c.instr(v)
	return in.Op == ir.Derive && in.Note != nil && in.Proof != 0 && in.Pos == c.pos && in.Text == c.api
}

// inputs returns the receiver and the arguments that can hold data.
func (c *call) inputs() (inputs []Value) {
	for _, v := range append([]Value{c.recv}, c.args...) {
		if v != None && !c.typeOf(v).Inert && c.instr(v).Op != ir.Const && !c.isCallback(v) && !slices.Contains(inputs, v) {
			inputs = append(inputs, v)
		}
	}
	return inputs
}

func (c *call) isCallback(v Value) bool { return c.typeOf(v).Kind == ir.Signature && v != c.recv }

// defaults emits the flows of a function that has none in the model.
func (c *call) defaults(inputs []Value) {
	if len(c.Confirmations) > 0 {
		inputs = nil // the answer is the person's
	}
	for _, v := range c.args {
		if c.isCallback(v) {
			inputs = append(inputs, c.callbackResults(v, c.inputs())...)
		}
	}
	for i, t := range c.sig.Results {
		out := &c.outputs[i]
		if t.Kind == ir.Pointer || t.Kind == ir.Map || t.Kind == ir.Interface && !t.IsError() {
			for _, v := range append([]Value{c.recv}, c.args...) {
				if v != None && c.typeOf(v) == t && c.instr(v).Op != ir.Const && !c.isProof(v) {
					if t.Inert { // a child context has its parent's values, but can end alone
						v = c.op(ir.Copy, t, v, v)
					}
					out.same = append(out.same, v)
				}
			}
		}
		if !t.Inert && len(out.made) == 0 {
			out.made = append(out.made, c.derived(inputs, false).make(t))
			if c.Mode == ir.Dynamic && t.Kind == ir.Interface {
				c.flag(out.made[0], Foreign)
			}
		}
	}
	if c.Mode == ir.Dynamic {
		inputs = []Value{c.recv} // such as the func that decodes a message
	}
	for i, arg := range c.args {
		others := slices.DeleteFunc(slices.Clone(inputs), func(v Value) bool { return v == arg })
		// Even a clean value, such as a flag's, is no longer the constant or the bypass that was there.
		if t := c.paramType(i); (len(others) > 0 || t.Base().Kind == ir.String || t.Base().Kind == ir.Bool) && (t.Flags&ir.Writer != 0 || !c.is(model.Pure) && c.isOut(t)) {
			c.fill(place{value: arg, typ: t}, c.derived(others, false))
		}
	}
}

func (c *call) paramType(i int) *Type {
	if last := len(c.sig.Params) - 1; c.spread && i >= last {
		return c.sig.Params[last].Elem
	}
	return c.sig.Params[i]
}

// isOut reports whether a parameter of type t looks like an out-parameter.
func (c *call) isOut(t *Type) bool {
	if t.Kind == ir.Slice && c.sig.Flags&ir.Variadic != 0 {
		t = t.Elem
	}
	// One that returns something more than a count or a verdict is building that.
	builds := slices.ContainsFunc(c.sig.Results, func(r *Type) bool { return !isVerdict(r) && r.Kind != ir.Number })
	switch {
	case t.Flags&ir.Empty != 0:
		return !builds || c.sig.Results[len(c.sig.Results)-1].IsError()
	case t.Kind == ir.Pointer && c.records[t.Elem.Name] != nil && len(c.records[t.Elem.Name].Slots) == 0:
		return false // only its own package can fill it
	case t.Kind == ir.Pointer:
		return !builds || t.Elem.Kind != ir.Struct
	}
	return false
}
