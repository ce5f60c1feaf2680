package link

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A dispatch is a comparison of a request's method with a name.
type dispatch struct {
	model.Request
	name string
	pos  ir.Pos
	// of is the request's struct, or else elem is the type of its map's values.
	of, elem *Type
	// holder is the request, and at the comparison, in the lowered body.
	holder, at Value
	// below is set if the comparison is in a function that is called there.
	below bool
}

// receives adds a source to the member of a request.
func (b *builder) receives(holder Value, d dispatch) {
	member, t := b.Keyed(strings.ToLower(d.Member)), d.elem
	if d.of != nil {
		member = b.field(d.Member)
		t = b.Slot(d.of, member, "")
	}
	if t != nil {
		b.pos, b.api = d.pos, d.name
		b.store(b.fieldAt(holder, member), b.source(&model.Source{Kind: d.Kind}, t), ir.Weak|ir.Perhaps)
		b.api = ""
	}
}

// atDispatch adds the source of a request, if a comparison tests its method.
func (c *copier) atDispatch(v Value) {
	if t, ok := c.testOf(c.body.Instrs, &c.body.Instrs[v]); ok {
		if d, ok := c.dispatchOf(t, v); ok {
			c.receives(c.values[d.holder], d)
		}
	}
}

// findDispatches looks ahead for them, since a server may decode the member before it tests the method.
func (c *copier) findDispatches() (found []dispatch) {
	instrs := c.body.Instrs
	// Only a function that reads the member itself has a reason to look into its callees.
	reads := false
	for i := 0; i < len(instrs) && c.f.Own; i++ {
		for k := 0; k < len(c.requests) && (instrs[i].Op == ir.FieldAt || instrs[i].Op == ir.Index); k++ {
			reads = reads || strings.EqualFold(instrs[i].Name, c.requests[k].Member)
		}
	}
	for at := range instrs {
		in := &instrs[at]
		add := func(t methodTest) {
			if d, ok := c.dispatchOf(t, Value(at)); ok && !slices.ContainsFunc(found, func(first dispatch) bool { return first.holder == d.holder && first.below == d.below }) {
				found = append(found, d)
			}
		}
		if t, ok := c.testOf(instrs, in); ok {
			add(t)
		} else if reads && in.Op == ir.Apply && in.Call.Mode == ir.Static {
			for _, t := range c.paramTests(in.Call.Name) {
				if int(t.operand) < len(in.Args) {
					t.operand = in.Args[t.operand]
					add(t)
				}
			}
		}
	}
	return found
}

// A methodTest compares a value with the name of a request's method.
type methodTest struct {
	*model.Request
	name    string
	operand Value
	// whole is set if the operand is the request, and not its method.
	whole bool
}

// testOf returns the test that an instruction is, if it is one.
func (l *Linker) testOf(instrs []ir.Instr, test *ir.Instr) (methodTest, bool) {
	for i := 0; test.Op == ir.Compare && len(test.Args) == 2 && i < 2; i++ {
		name := &instrs[test.Args[1-i]]
		if k := slices.IndexFunc(l.requests, func(r model.Request) bool { return name.Op == ir.Const && slices.Contains(r.Methods, name.Name) }); k >= 0 {
			return methodTest{Request: &l.requests[k], name: name.Name, operand: unconverted(instrs, test.Args[i])}, true
		}
	}
	return methodTest{}, false
}

func unconverted(instrs []ir.Instr, v Value) Value {
	for instrs[v].Op == ir.Assert || (instrs[v].Op == ir.Copy || instrs[v].Op == ir.Concat) && len(instrs[v].Args) == 1 {
		v = instrs[v].Args[0]
	}
	return v
}

// paramTests returns the tests that a first-party function makes of a parameter, or of a field of one.
func (l *Linker) paramTests(name string) (tests []methodTest) {
	p := l.packages[l.pathOf(name)]
	if p == nil || !p.Own || p.funcs[name] == nil {
		return nil
	} else if known, ok := l.tests[name]; ok {
		return known
	}
	defer func() { l.tests[name] = tests }()
	w := l.walkers.Get()
	defer l.walkers.Put(w)
	body := must(w.Body(p.Package, p.funcs[name]))
	instrs := body.Instrs
	for i := range instrs {
		t, ok := l.testOf(instrs, &instrs[i])
		if !ok {
			continue
		}
		if load := &instrs[t.operand]; load.Op == ir.Load && instrs[load.Args[0]].Op == ir.FieldAt {
			t.operand, t.whole = instrs[load.Args[0]].Args[0], true
			// A struct that is passed by value is first stored in a variable.
			if k := slices.IndexFunc(instrs, func(in ir.Instr) bool { return in.Op == ir.Store && in.Args[0] == t.operand }); k >= 0 {
				t.operand = instrs[k].Args[1]
			}
		}
		if t.operand < Value(body.Params) {
			tests = append(tests, t)
		}
	}
	return tests
}

// dispatchOf returns the dispatch that a test makes at a place, if it is about a request.
func (c *copier) dispatchOf(t methodTest, at Value) (d dispatch, ok bool) {
	instrs := c.body.Instrs
	d = dispatch{Request: *t.Request, name: t.name, pos: instrs[at].Pos, at: at, below: instrs[at].Op == ir.Apply}
	operand := &instrs[unconverted(instrs, t.operand)]
	if d.elem = c.typ(operand.Type); t.whole {
		if d.of, d.holder = d.elem.Base(), t.operand; d.of == d.elem && operand.Op == ir.Load {
			d.holder = operand.Args[0]
		}
		return d, d.of.Kind == ir.Struct
	}
	if operand.Op != ir.Load {
		return d, false
	}
	addr := &instrs[operand.Args[0]]
	if addr.Op == ir.FieldAt {
		d.of = c.typ(ir.TypeID(addr.N))
	} else if addr.Op != ir.Index || addr.Flags&ir.Keyed == 0 {
		return d, false
	}
	d.holder = addr.Args[0]
	return d, true
}

// beforeDispatch adds the source of a request that an instruction reads, or passes on, ahead of its dispatch.
func (c *copier) beforeDispatch(v Value) {
	in := &c.body.Instrs[v]
	for _, d := range c.ahead {
		passes := !d.below && (in.Op == ir.Apply || in.Op == ir.Load || in.Op == ir.Box)
		if v > d.at || !passes && !strings.EqualFold(in.Name, d.Member) {
			continue
		}
		for _, arg := range in.Args {
			if arg != None && c.isSame(arg, d.holder) {
				c.receives(c.values[arg], d)
			}
		}
	}
}

// isSame reports whether two values of the body are one, or are read from one variable or field.
func (c *copier) isSame(v, w Value) bool {
	a, b := &c.body.Instrs[v], &c.body.Instrs[w]
	return v == w || a.Op == b.Op && a.Name == b.Name && (a.Op == ir.Load || a.Op == ir.FieldAt) && c.isSame(a.Args[0], b.Args[0])
}

// taintRequests does the same for a function that gets the method and the member as parameters.
func (c *copier) taintRequests() {
	params := c.body.Instrs[:c.body.Params]
	for k, request := range c.requests {
		member := slices.IndexFunc(params, func(p ir.Instr) bool { return strings.EqualFold(p.Name, request.Member) })
		for i := 0; member >= 0 && i < len(c.body.Instrs); i++ {
			if test, ok := c.testOf(c.body.Instrs, &c.body.Instrs[i]); ok && test.Request == &c.requests[k] && int(test.operand) < len(params) {
				t := c.typeOf(c.values[member])
				c.pos, c.api = params[member].Pos, test.name
				c.values[member] = c.either(t, c.values[member], c.source(&model.Source{Kind: request.Kind}, t))
				break
			}
		}
	}
}

// registers calls, with a request, the handlers among some values that are passed or stored under its method's name.
func (b *builder) registers(method string, values []Value) {
	k := slices.IndexFunc(b.requests, func(r model.Request) bool { return slices.Contains(r.Methods, method) })
	if k < 0 {
		return
	}
	for _, handler := range values {
		if b.typeOf(handler).Kind != ir.Signature {
			continue
		}
		c := &call{builder: b, entries: noEntries}
		cb := c.callbackOf(handler)
		b.api = method
		for i, t := range cb.sig.Params {
			if b.mayHold(t, b.requests[k]) {
				cb.args[i] = []Value{b.flag(b.source(&model.Source{Kind: b.requests[k].Kind}, t), Callback)}
			}
		}
		c.callBack()
	}
}

// mayHold reports whether a handler's parameter can be a request or its member, and not the server or a connection.
func (b *builder) mayHold(t *Type, request model.Request) bool {
	switch t = t.Base(); t.Kind {
	case ir.Struct:
		record := b.records[t.Name]
		return record != nil && slices.ContainsFunc(record.Slots, func(s ir.Slot) bool { return s.Name == request.Member })
	case ir.Interface:
		return t.Flags&ir.Empty != 0
	}
	return t.Kind == ir.Slice || t.Kind == ir.Map || t.Kind == ir.String
}
