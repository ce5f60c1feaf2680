package pointsto

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// funcState is what all instances of a function share.
type funcState struct {
	layout
	instances int
	recursive bool
	// modelled is set for a wrapper whose stores depend on its caller's constants.
	modelled bool
	// adapts is set for a closure that calls a func which it has captured, as middleware does.
	adapts  bool
	adapted int
	// keyed is set for a function that takes a key as a parameter, as a getter does.
	keyed bool
	// constructs is set for a small first-party function that returns a new object.
	constructs bool
	// files is set for a first-party function that reads or writes a file which its caller names.
	files bool
	spending
}

// spending counts the instructions of each kind of context.
type spending struct{ bySite, byChain int }

// A context is the key of an instance. Its parts are dropped in turn as budgets run out.
type context struct {
	fn int32
	// in and at are the call site, as the ID of a function and an instruction.
	in int32
	at link.Value
	// caller is one more than the ID of an instance.
	caller int32
	env    Cell
	hides  model.Hazards
	home   home
}

func (c context) on(env Cell) context {
	c.env = env
	return c
}

func (c context) hash() roomy.Hash {
	return roomy.HashOf(c.fn, c.in, int32(c.at), c.caller, int32(c.env))
}

// inContext returns the instance that has a key, or nil.
func (g *Graph) inContext(key context) *Instance {
	if id := g.contexts.Find(key.hash(), func(id int32) bool { return g.Instances[id-1].context == key }); id != 0 {
		return g.Instances[id-1]
	}
	return nil
}

// The budgets, in instructions: for one function's instances that differ by
// call site, for those that differ further up, and for either kind in one
// package, beyond half its own size. None depends on code elsewhere.
const (
	siteBudget    = 6000
	chainBudget   = 600
	packageBudget = 2000
	// adapterBudget is for a closure that decides which handler gets the data.
	adapterBudget = 40000
	// constructorBudget is for a function whose callers would otherwise share one object, or their files.
	constructorBudget = 6000
	// A function this small is cloned by call site whatever its package has spent.
	small = 80
	// A recursion through more calls than this ends when the budgets do.
	recursionReach = 48
)

func (g *Graph) state(f *link.Func) *funcState {
	st := g.funcs.Reach(f.ID)
	if st.slots != nil {
		return st
	}
	st.layout = g.layOut(f.Build())
	st.keyed = slices.ContainsFunc(st.constrained, func(v link.Value) bool { return f.Instrs[v].Op == ir.FieldAt && keyParam(f, &f.Instrs[v]) != link.None })
	if g.spent[f.Pkg] == nil {
		g.spent[f.Pkg] = &spending{}
	}
	g.spent[f.Pkg].bySite -= len(f.Instrs) / 2
	g.spent[f.Pkg].byChain -= len(f.Instrs) / 2
	st.adapts = f.Closure && f.Own && slices.ContainsFunc(f.Marks, func(v link.Value) bool {
		call := &f.Instrs[v]
		return call.Op == ir.Apply && call.Call != nil && call.Call.Mode == ir.Dynamic && len(call.Args) > 1 && isCaptured(f, call.Args[0])
	})
	st.modelled = f.Wrapper && slices.ContainsFunc(f.Marks, func(v link.Value) bool { return f.Instrs[v].Op == link.Get || f.Instrs[v].Op == link.Put })
	st.constructs = f.Own && len(f.Instrs) <= 2*small && slices.ContainsFunc(f.Marks, func(v link.Value) bool {
		return f.Instrs[v].Op == ir.Return && len(f.Instrs[v].Args) > 0 && g.isNew(f, f.Instrs[v].Args[0])
	})
	st.files = f.Own && len(f.Instrs) <= 4*small && slices.ContainsFunc(f.Marks, func(v link.Value) bool { return g.takesFile(f, &f.Instrs[v]) })
	return st
}

// takesFile reports whether an instruction reads, writes or moves the file that a parameter names, or has a helper do so.
func (g *Graph) takesFile(f *link.Func, instr *link.Instr) bool {
	var isNamed func(v link.Value) bool
	isNamed = func(v link.Value) bool {
		return v != link.None && f.Instrs[v].Type.Kind == ir.String && (int(v) < f.Params || f.Instrs[v].Op == ir.Concat && slices.ContainsFunc(f.Instrs[v].Args, isNamed))
	}
	switch instr.Op {
	case link.Source, link.Put:
		return isNamed(instr.Key)
	case link.Moves:
		return isNamed(instr.By)
	}
	return instr.Op == ir.Apply && instr.Callee != nil && instr.Callee.Own && slices.ContainsFunc(instr.Args, isNamed) && g.state(instr.Callee).files
}

// isNew reports whether a value is a struct or a slice that the function makes, or has a constructor make.
func (g *Graph) isNew(f *link.Func, v link.Value) bool {
	switch instr := &f.Instrs[v]; instr.Op {
	case ir.Alloc:
		return instr.Type.Kind == ir.Pointer && instr.Type.Elem.Kind == ir.Struct
	case ir.Derive:
		return instr.Type.Kind == ir.Slice
	case ir.Box:
		return g.isNew(f, instr.Args[0])
	case ir.Result:
		callee := f.Instrs[instr.Args[0]].Callee
		return instr.N == 0 && callee != nil && callee.Own && g.state(callee).constructs
	}
	return false
}

// keyParam returns the parameter that is the key of an element's address, or None.
func keyParam(f *link.Func, addr *link.Instr) link.Value {
	if addr.Sel != link.Elem || len(addr.Args) < 2 || int(addr.Args[1]) >= f.Params || f.Instrs[addr.Args[1]].Type.Kind != ir.String {
		return link.None
	}
	return addr.Args[1]
}

// SelectorOf returns what an address selects in an instance: one key, if its call site gives a constant (P4, P6).
func (g *Graph) SelectorOf(in *Instance, addr *link.Instr) link.Sel {
	if param := keyParam(in.Func, addr); in.keyed && param != link.None {
		caller := in.parent.Func.Instrs
		if key := &caller[caller[in.context.at].Args[param]]; key.Op == ir.Const && key.Flags == 0 {
			return g.Keyed(key.Text)
		}
	}
	return addr.Sel
}

// isInline reports whether f is a small literal that its own function hands to a library, and so a part of that function.
func isInline(f, caller *link.Func, site *link.Instr) bool {
	return site.Flags&link.Callback != 0 && f.Own && len(f.Instrs) <= small && strings.HasPrefix(f.Name, caller.Name+"$")
}

// forwards reports whether a wrapper only leads to another function.
func forwards(f *link.Func) bool {
	return slices.ContainsFunc(f.Marks, func(v link.Value) bool { return f.Instrs[v].Op == ir.Apply && f.Instrs[v].Flags&link.Optional == 0 })
}

func isCaptured(f *link.Func, v link.Value) bool {
	for f.Instrs[v].Op == ir.Load || f.Instrs[v].Op == ir.FieldAt {
		v = f.Instrs[v].Args[0]
	}
	return v == 0
}

func (g *Graph) newInstance(f *link.Func, home home) *Instance {
	st := g.state(f)
	st.instances++
	in := g.newInstances.New()
	*in = Instance{ID: int32(len(g.Instances)), Func: f, home: home, slots: st.slots, sets: g.sets.Grow(st.sets + st.results), born: g.cells.Len()}
	in.results, in.first, in.calls = in.sets+setID(st.sets), in, g.callSlots.Make(st.calls)
	g.Instances, g.unbuilt = append(g.Instances, in), append(g.unbuilt, in)
	return in
}

// instance returns the instance of f that a call runs, on the closure or box env.
func (g *Graph) instance(f *link.Func, caller *Instance, at link.Value, env Cell) *Instance {
	site, st := &caller.Func.Instrs[at], g.state(f)
	hides, by := caller.Hides|site.Hides, caller.HiddenBy
	if site.Hides != 0 {
		by = &site.Origin
	}
	if st.instances > 0 {
		if in := g.recursion(f, caller, env); in != nil && in.Hides == hides && !in.keyed {
			return in
		}
	}
	size, pkg := len(f.Instrs), f.Pkg
	if f.Wrapper {
		size, pkg = size/4, caller.Func.Pkg // their calls are the program's own
	}
	key := context{fn: f.ID, in: caller.Func.ID, at: at, hides: hides, home: g.homeOf(f)}
	if f.Pkg == nil {
		key.home = caller.home
	}
	coarse := key.home != 0
	first, bySite := g.inContext(key), key
	switch {
	case coarse && f.Wrapper && !forwards(f):
	case coarse, st.recursive && g.funcs.At(caller.Func.ID).recursive && !f.Wrapper:
		key.in, key.at = 0, 0
	case first == nil && (st.instances == 0 || f.Wrapper || st.bySite+size <= siteBudget && (size <= small || st.files || g.spent[pkg].bySite < packageBudget)):
		if st.bySite += size; st.instances > 0 && size > small {
			g.spent[pkg].bySite += size
		}
	case first == nil:
		key.in, key.at = 0, 0
	case first.parent == caller && first.env == env:
	case st.adapts && first.env != env && (st.adapted+size <= adapterBudget || g.inContext(key.on(env)) != nil):
		if key = key.on(env); g.inContext(key) == nil {
			st.adapted += size
		}
	default:
		key = g.chain(first, caller, env, size, pkg)
	}
	in := first
	if key != bySite {
		in = g.inContext(key)
	}
	if in == nil {
		in = g.newInstance(f, key.home)
		in.parent, in.env, in.Hides, in.HiddenBy = caller, env, hides, by
		if key.in != 0 && first != nil {
			in.first = first
		}
		in.context = key
		in.keyed = st.keyed && key.in != 0 && len(site.Args) == f.Params && site.Flags&link.Callback == 0
		g.contexts.Add(key.hash(), in.ID+1)
	}
	return in
}

// chain returns the context of a call site's further caller: one of its own, while a budget lasts.
func (g *Graph) chain(first, caller *Instance, env Cell, size int, pkg *link.Package) context {
	bySite := first.context
	f, site, st := first.Func, &caller.Func.Instrs[bySite.at], g.funcs.At(bySite.fn)
	key := bySite
	key.caller, key.env = caller.ID+1, env
	// A model that stands for an unseen callee is as if inlined, as that of a static call is.
	unseen := site.Callee == nil && env == 0 && f.Wrapper && caller.Func.Own && !forwards(f)
	switch {
	case g.inContext(key) != nil, unseen, isInline(f, caller.Func, site):
		return key
	case st.constructs && st.byChain+size <= constructorBudget:
		st.byChain += size
		return key
	case st.byChain+size <= chainBudget && g.spent[pkg].byChain < packageBudget, st.modelled:
		st.byChain += size
		g.spent[pkg].byChain += len(f.Instrs)
		return key
	case !st.files || !g.funcs.At(caller.Func.ID).files || first.parent.first == caller.first:
		return bySite
	}
	// Its caller's call site names the file. To go further up would only repeat what is decoded from it.
	if key.caller = caller.first.ID + 1; g.inContext(key) == nil {
		if st.byChain+size > constructorBudget {
			return bySite
		}
		st.byChain += size
	}
	return key
}

// recursion returns the instance of f from which a call comes, if its closure
// or receiver is the same or was made since, and marks the functions between.
func (g *Graph) recursion(f *link.Func, caller *Instance, env Cell) *Instance {
	for in, n := caller, 0; in != nil && n < recursionReach; in, n = in.parent, n+1 {
		if in.Func == f && (in.env == env || env >= in.born) {
			for ; caller != in.parent; caller = caller.parent {
				g.funcs.At(caller.Func.ID).recursive = true
			}
			return in
		}
	}
	return nil
}
