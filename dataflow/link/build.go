package link

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A builder emits the code of one function.
type builder struct {
	*Linker
	f     *Func
	scope scope
	// pos and api go on every instruction.
	pos ir.Pos
	api string
	// room is where the code of the next function goes.
	room []Instr
}

// build gives the function the code that emit makes.
func (b *builder) build(emit func(*builder)) {
	f := b.f
	f.Instrs = b.room
	emit(b)
	f.Instrs, b.room = slices.Clip(f.Instrs), f.Instrs[len(f.Instrs):]
	f.StableCalls = repeated(f.StableCalls)
	b.finish()
}

func (b *builder) typ(id ir.TypeID) *Type { return b.resolve(&b.scope, id) }

func (b *builder) instr(v Value) *Instr { return &b.f.Instrs[v] }

func (b *builder) typeOf(v Value) *Type { return b.f.Instrs[v].Type }

func (b *builder) emit(in Instr) Value {
	if in.Pos = b.pos; in.Type == nil {
		in.Type = Any
	}
	if in.Text == "" && in.Op != ir.Const {
		in.Text = b.api
	}
	if n := len(b.f.Instrs); n == cap(b.f.Instrs) {
		const most = 2048 // of room for the functions to come
		b.f.Instrs = append(make([]Instr, 0, 2*n+min(16*int(b.count), most)), b.f.Instrs...)
	}
	b.f.Instrs = append(b.f.Instrs, in)
	return Value(len(b.f.Instrs) - 1)
}

func (b *builder) op(op ir.Op, t *Type, args ...Value) Value {
	return b.emit(Instr{Op: op, Type: t, Args: b.operands.Clone(args)})
}

func (b *builder) flag(v Value, flags ir.Flags) Value {
	b.instr(v).Flags |= flags
	return v
}

func (b *builder) constant(s string) Value { return b.emit(Instr{Op: ir.Const, Type: text, Text: s}) }

func (b *builder) fieldAt(x Value, sel Sel) Value {
	return b.emit(Instr{Op: ir.FieldAt, Type: pointer, Sel: sel, Args: b.operands.Append(nil, x)})
}

func (b *builder) store(addr, v Value, flags ir.Flags) {
	b.flag(b.op(ir.Store, b.typeOf(v), addr, v), flags)
}

// either returns a value that is any of the given ones, or else a clean one.
func (b *builder) either(t *Type, values ...Value) Value {
	switch len(values) {
	case 0:
		return b.op(ir.Derive, t)
	case 1:
		return values[0]
	}
	return b.op(ir.Copy, t, values...)
}

// A copier links a lowered body.
type copier struct {
	*builder
	walker
	body *ir.Body
	// values maps the body's values to the linked ones, and results its calls.
	values  []Value
	results [][]Value
	ahead   []dispatch
	// site is the call that is being linked.
	site call
}

func (b *builder) copyBody(decl *ir.Func) {
	c := b.copiers.Get()
	defer b.copiers.Put(c)
	body := must(c.Body(b.scope.pkg.Package, decl))
	c.builder, c.body, b.f.Params = b, body, int(body.Params)
	c.values, c.results = c.values[:0], roomy.Zeroed(c.results, len(body.Instrs))
	for range body.Instrs {
		c.values = append(c.values, None)
	}

	c.ahead = c.findDispatches()

	// A call that never returns ends its block, and may leave others dead (G3).
	c.walk(b.Linker, body, func([]ir.Instr) bool { return true })
	sizes := c.sizes
	goesOn := func(i int32) bool { return sizes[i] == int(body.Blocks[i].End-startOf(body.Blocks, i)) }
	index, live := make([]int32, len(sizes)), int32(0)
	for i, size := range sizes {
		if index[i] = live; size > 0 {
			live++
		}
	}
	b.f.Blocks = make([]ir.Block, 0, live)
	var patches []func()
	next := Value(0)
	for i, block := range body.Blocks {
		if sizes[i] == 0 {
			continue
		}
		start := startOf(body.Blocks, int32(i))
		for ; next < start; next++ { // a constant stands at its first use, which may be dead
			if in := &body.Instrs[next]; in.Op == ir.Const || in.Op == ir.Global || in.Op == ir.Function {
				c.values[next] = c.copy(next, in)
			}
		}
		next += Value(sizes[i])
		for v := start; v < start+Value(sizes[i]); v++ {
			in := &body.Instrs[v]
			c.beforeDispatch(v)
			b.pos, b.api = in.Pos, ""
			switch in.Op {
			case ir.End:
			case ir.Phi:
				phi, preds := b.op(ir.Phi, b.typ(in.Type)), block.Preds
				c.values[v], patches = phi, append(patches, func() {
					for k, pred := range preds {
						if goesOn(pred) {
							b.instr(phi).Args = b.operands.Append(b.instr(phi).Args, c.values[in.Args[k]])
						}
					}
				})
			case ir.RunDefer:
				run := b.flag(b.op(ir.RunDefer, nil, None), in.Flags)
				patches = append(patches, func() {
					if in.Args[0] != None {
						b.instr(run).Args[0] = c.values[in.Args[0]]
					}
				})
			default:
				c.values[v] = c.copy(v, in)
			}
			if v == Value(body.Params)-1 {
				c.taintParams(decl)
				c.taintRequests()
			}
		}
		out := ir.Block{End: b.op(ir.End, nil) + 1, Cond: None, Over: None, Each: None}
		for _, pred := range block.Preds {
			if goesOn(pred) {
				out.Preds = b.numbers.Append(out.Preds, index[pred])
			}
		}
		if goesOn(int32(i)) {
			out.Cond, out.Over, out.Each = c.value(block.Cond), c.value(block.Over), c.value(block.Each)
			out.Succs = b.numbers.Clone(block.Succs)
			for k, succ := range block.Succs {
				out.Succs[k] = index[succ]
			}
		}
		b.f.Blocks = append(b.f.Blocks, out)
	}
	for _, patch := range patches {
		patch()
	}
}

func (c *copier) value(v Value) Value {
	if v == None {
		return None
	}
	return c.values[v]
}

func (c *copier) copy(v Value, in *ir.Instr) Value {
	out := Instr{Op: in.Op, Flags: in.Flags, Type: c.typ(in.Type), Text: in.Name}
	if len(in.Args) > 0 {
		out.Args = c.operands.Make(len(in.Args))
		for i, arg := range in.Args {
			out.Args[i] = c.values[arg]
		}
	}
	switch in.Op {
	case ir.Apply:
		call := &c.site
		call.open(c.builder, in, out.Args)
		c.results[v] = call.expand()
		for _, arg := range out.Args {
			c.lentOut(arg)
			if name := c.instr(arg); name.Op == ir.Const {
				c.registers(name.Text, out.Args)
			}
		}
		return call.applied
	case ir.Result:
		return c.results[in.Args[0]][in.N]
	case ir.Function, ir.Closure:
		out.Op, out.Note = ir.Closure, newNote()
		out.Callee = c.entry(in.Call.Name, c.resolveAll(&c.scope, in.Call.TypeArgs), c.typ(in.Call.Sig))
	case ir.Field, ir.FieldAt:
		out.Sel, out.Of = c.field(in.Name), c.typ(ir.TypeID(in.N))
	case ir.Element:
		out.Op, out.Sel = ir.Field, Elem
	case ir.Load:
		if addr := c.instr(out.Args[0]); addr.Op == ir.FieldAt && c.typeOf(addr.Args[0]).Kind == ir.Chan {
			c.op(Wait, nil)
		}
	case ir.Keys:
		out.Op, out.Sel = ir.FieldAt, Keys
	case ir.Index:
		if out.Op, out.Sel = ir.FieldAt, Elem; in.Flags&ir.Keyed != 0 {
			out.Sel = c.Keyed(in.Name)
		}
	case ir.Box:
		of := c.typ(ir.TypeID(in.N))
		return c.box(c.withSources(out.Args[0], of), of, out.Type)
	case ir.Return:
		c.taintReturned(out.Args)
	case ir.Compare:
		c.atDispatch(v)
	case ir.Copy:
		if out.N = in.N; in.Flags&ir.Assigned != 0 {
			return c.taintLine(out.Args[0], out.Type)
		}
	}
	linked := c.emit(out)
	switch in.Op {
	case ir.Load, ir.Field:
		return c.orUnseen(c.read(linked))
	case ir.Store:
		c.written(linked)
		if addr := &c.body.Instrs[in.Args[0]]; addr.Op == ir.Index && addr.Flags&ir.Keyed != 0 {
			c.registers(addr.Name, out.Args[1:])
		}
	}
	return linked
}

// orUnseen adds, to what is read from a library's variable, what the library has put there.
// Without that the value would have no shape and no object, and so pass any test of all of them.
func (c *copier) orUnseen(v Value) Value {
	load, t := c.instr(v), c.typeOf(v)
	if load.Op != ir.Load || t.IsError() || t.Kind != ir.String && !t.Refers() && !t.Kind.Aggregate() {
		return v
	}
	if from := c.instr(c.f.Base(load.Args[0])); from.Op != ir.Global || c.PackageOf(from.Text) != nil {
		return v
	}
	return c.either(t, v, c.either(t))
}

// box returns x, of type of, as an interface value.
func (b *builder) box(x Value, of, t *Type) Value {
	if of.Kind == ir.Interface || of == Any {
		return x
	}
	return b.emit(Instr{Op: ir.Box, Type: t, Of: of, Args: []Value{x}})
}

// taintParams adds the sources that arrive as the function's own parameters (S1).
func (c *copier) taintParams(decl *ir.Func) {
	first := 0
	if decl.Recv != 0 {
		first = 1
	}
	for _, s := range slices.Concat(c.lookup(funcSubject, decl.Name, nil).Sources, c.implemented(decl)) {
		if !s.Inside && s.Implements == "" {
			continue
		}
		for i := first; i < c.f.Params; i++ {
			t := c.typeOf(Value(i))
			if slices.ContainsFunc(s.At, func(p model.Path) bool { return p.Root == model.Args || p.Root == model.Arg && p.Index == i-first }) && !t.Inert {
				c.pos, c.api = c.instr(Value(i)).Pos, decl.Name
				c.values[i] = c.either(t, c.values[i], c.source(&s, t))
			}
		}
	}
}

// implemented returns the sources about the interfaces' methods that a function implements.
func (c *copier) implemented(decl *ir.Func) (found []model.Source) {
	for _, iface := range c.implements[decl.Name] {
		found = append(found, c.lookup(methodSubject, iface+"."+LastName(decl.Name), nil).Sources...)
	}
	return found
}

// taintReturned calls the funcs that a method returns to a framework, with the sources that they get (S1).
func (c *copier) taintReturned(results []Value) {
	for _, s := range c.implemented(c.f.Decl) {
		for _, p := range s.At {
			if p.Root == model.Result && p.Index < len(results) && len(p.Steps) > 0 && callStep(p) == 0 {
				framework := &call{builder: c.builder, entries: noEntries}
				c.api = c.f.Name
				framework.writeCall(results[p.Index], p.Steps, supply{make: func(t *Type) Value { return c.source(&s, t) }})
				framework.callBack()
				c.api = ""
			}
		}
	}
}

// taintLine adds the sources that directives declare on the current line.
func (b *builder) taintLine(v Value, t *Type) Value {
	at := b.f.Position(b.pos)
	for _, s := range b.scope.pkg.Entries.Sources {
		if s.Line == at.Line && s.Origin.File == at.File && !t.IsError() {
			v = b.either(t, v, b.source(&s, t))
		}
	}
	return v
}

func (b *builder) source(s *model.Source, t *Type) Value {
	note := newNote()
	note.Kind = s.Kind
	return b.emit(Instr{Op: Source, Type: t, Note: note})
}
