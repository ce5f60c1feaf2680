package link

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
)

// A call is one call, or one store to a field, while its entries are compiled.
type call struct {
	*builder
	*entries
	Call
	typeArgs []*Type
	flags    ir.Flags
	sig      *Type
	// recv is the receiver, or the func of a dynamic call.
	recv Value
	// args holds the variadic arguments one by one, if spread is set.
	args   []Value
	spread bool
	// stored is the value of a store, which is partial if it sets only a part of the field.
	stored  Value
	partial bool
	// bodiless is set in the wrapper that stands in for an unknown callee. Its
	// call site has the sources, sinks and checks.
	bodiless bool

	applied Value
	// made holds the object that the root new stands for, once a path has it.
	made      []Value
	outputs   []output
	callbacks []*callback
	// after holds what must wait until the results exist.
	after []func()
}

// open makes c the call that an instruction is.
func (c *call) open(b *builder, in *ir.Instr, args []Value) {
	*c = call{
		builder: b, flags: in.Flags, sig: b.typ(in.Call.Sig), recv: None, args: args, spread: in.Call.Spread,
		typeArgs: b.resolveAll(&b.scope, in.Call.TypeArgs),
	}
	c.Call = Call{Mode: in.Call.Mode, Name: in.Call.Name, Also: in.Call.Also, Sig: c.sig, Recv: b.typ(ir.TypeID(in.N))}
	if in.Call.Method || c.Mode == ir.Dynamic {
		c.recv, c.args = args[0], args[1:]
	}
	if t := b.typ(ir.TypeID(in.N)); c.Mode == ir.Dynamic && t.Flags&ir.Named != 0 {
		c.Name = t.Name // entries may be about the funcs of a type
	}
	if c.Mode == ir.Invoke { // on a type parameter, whose argument may be concrete
		c.recv = b.box(c.recv, c.Recv, iface)
	}
}

// expand emits the call, and returns its results.
func (c *call) expand() []Value {
	c.applied, c.stored, c.api = None, None, c.Name
	var callee *Func
	if c.entries == nil {
		c.entries = c.withDeclaredSinks(c.lookup(funcSubject, c.Name, c.Also), c.Name)
	}
	if c.Mode == ir.Static && len(c.Flows) == 0 && !c.is(model.Clean) {
		callee = c.Func(c.Name, c.typeArgs...)
	}
	modelled := c.bodiless || callee == nil && c.Mode == ir.Static
	if modelled && c.recv != None {
		if common := c.common(); common.any && (common == c.entries || !c.says()) {
			c.entries, c.bodiless = common, false
		}
	}
	if !modelled && !c.any {
		return c.apply(callee)
	}

	c.outputs = make([]output, len(c.sig.Results))
	recv, args := c.recv, c.args // which a proof replaces
	if !c.bodiless {
		c.sinks()
		c.stores()
		c.traits()
	}
	if !modelled {
		for i, v := range c.apply(callee) {
			c.outputs[i].same = []Value{v}
		}
	}
	if !c.bodiless {
		c.sources()
	}
	if modelled || c.flowsAtSite() {
		c.flows()
	}
	c.callBack()
	for i := 0; i < len(c.after); i++ {
		c.after[i]()
	}
	if !c.bodiless {
		c.storeVerdicts()
	}
	results := c.operands.Make(len(c.outputs))
	for i := range results {
		results[i] = c.result(i)
	}
	if !c.bodiless {
		c.checks(results)
	}
	c.noteCuts(args, results)
	if c.f.Own && len(results) > 0 && c.is(model.Stable) {
		c.f.StableCalls = append(c.f.StableCalls, StableCall{c.Name, recv, args, results[0]})
	}
	return results
}

// common returns what holds for every method of the callee's name, such as Write.
func (c *call) common() *entries {
	name := LastName(c.Name)
	if c.byMethod[name] == nil {
		c.byMethod[name] = c.lookup(funcSubject, "interface."+name, nil)
	}
	return c.byMethod[name]
}

// flowsAtSite reports whether the flows of an interface's method are compiled
// here, where keys are constants, and not in a stand-in for its callee.
func (c *call) flowsAtSite() bool {
	return c.Mode == ir.Invoke && slices.ContainsFunc(c.Flows, func(f model.Flow) bool {
		return slices.ContainsFunc(slices.Concat(f.From, f.To), func(p model.Path) bool {
			return slices.ContainsFunc(p.Steps, func(s model.Step) bool { return s.Kind == model.KeyedStep })
		})
	})
}

// says reports whether the entries say more than how the function calls back.
func (e *entries) says() bool {
	return len(e.Sources)+len(e.Sinks)+len(e.Flows)+len(e.Sanitizers)+len(e.Confirmations)+len(e.Stores)+len(e.gets) > 0 ||
		slices.ContainsFunc(e.Traits, func(t model.Trait) bool {
			return t.Is != model.Pure && t.Is != model.Sync && t.Is != model.Waits && t.Is != model.Stable
		})
}

func (c *call) expandStore() {
	c.sinks()
	c.sources()
	c.callBack()
	for _, do := range c.after {
		do()
	}
}

// apply emits a real call.
func (c *call) apply(callee *Func) []Value {
	args := c.args
	if last := len(c.sig.Params) - 1; c.spread {
		args = append(args[:last:last], c.pack(args[last:], c.sig.Params[last]))
	}
	if c.recv != None {
		args = append([]Value{c.recv}, args...)
	}
	note := newNote()
	if note.Callee = callee; callee == nil {
		call := c.Call
		call.Foreign = c.Mode == ir.Dynamic || c.PackageOf(c.Name) == nil || c.common().any
		note.Call = &call
	}
	for _, s := range c.Sinks {
		note.Clears |= model.HazardsOf(sinks.Of(s.Rule)) // findings stand at its calls
		if s.Rule == sinks.HTTPURL {
			note.Clears |= model.AltersPath
		}
	}
	for _, t := range c.Trusted {
		note.Hides, note.Origin = note.Hides|hazardsOrAll(t.Rules), t.Origin
	}
	flags := c.flags
	if c.flowsAtSite() {
		flags, note.Call.Foreign = flags|Optional, false
	}
	c.applied = c.emit(Instr{Op: ir.Apply, Flags: flags, Args: args, Note: note})
	return c.resultsOf(c.applied, c.sig.Results)
}

func (b *builder) resultsOf(apply Value, types []*Type) []Value {
	results := b.operands.Make(len(types))
	for i, t := range types {
		results[i] = b.emit(Instr{Op: ir.Result, Type: t, N: int32(i), Args: b.operands.Append(nil, apply)})
	}
	return results
}

func (c *call) pack(args []Value, t *Type) Value {
	if len(args) == 0 {
		return c.emit(Instr{Op: ir.Const, Flags: ir.Nil, Type: t})
	}
	slice := c.op(ir.Alloc, t)
	for i, arg := range args {
		c.op(ir.Store, t.Elem, c.fieldAt(slice, c.index(i)), arg)
	}
	return slice
}

func hazardsOrAll(rules sinks.Rules) model.Hazards {
	if rules == 0 {
		return model.AllHazards
	}
	return model.HazardsOf(rules)
}

var (
	everyArg    = []model.Path{{Root: model.Args}}
	everyResult = []model.Path{{Root: model.Results}}
)

func or(paths, otherwise []model.Path) []model.Path {
	if len(paths) == 0 {
		return otherwise
	}
	return paths
}
