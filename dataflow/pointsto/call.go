package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// An Instance is a function in one calling context, or in several that were merged.
type Instance struct {
	ID      int32
	Func    *link.Func
	Callers []*Call
	// Hides is what the trusted functions that it runs under make clean, and
	// HiddenBy the innermost of them.
	Hides    model.Hazards
	HiddenBy model.Origin
	// Depth is greater than that of each caller outside a recursion.
	Depth     int32
	Recursive bool
	// Recovers is set when it defers a call that recovers.
	Recovers bool
	panics   bool

	calls         map[link.Value][]*Call
	slots         []int32
	sets, results setID
	parent        *Instance
	env, born     Cell
}

// A Call is an edge of the call graph.
type Call struct {
	Caller, Callee *Instance
	At             link.Value
	// Binds says what the callee gets of the first argument.
	Binds Binding
	// Receiver is the type in the box, for a method.
	Receiver *link.Type
}

// A Binding relates a call's first argument to its callee's parameters.
type Binding uint8

// The bindings.
const (
	AsIs    Binding = iota // it is the first parameter
	Unboxed                // what it holds is
	Dropped                // it is a func that captures nothing
)

// Instr returns the instruction that makes the call.
func (c *Call) Instr() *link.Instr { return &c.Caller.Func.Instrs[c.At] }

// Arg returns the argument for a parameter, or None.
func (c *Call) Arg(param link.Value) link.Value {
	if c.Binds == Dropped {
		param++
	}
	if args := c.Instr().Args; int(param) < len(args) {
		return args[param]
	}
	return link.None
}

// Calls returns the edges that leave an Apply.
func (in *Instance) Calls(at link.Value) []*Call { return in.calls[at] }

func (in *Instance) set(v link.Value) setID {
	if slot := in.slots[v]; slot > 0 {
		return in.sets + setID(slot-1)
	}
	return 0
}

// funcState is what all instances of a function share.
type funcState struct {
	slots         []int32 // from 1, for the values that have a set
	sets, results int
	stores        []link.Value
	instances     int
	recursive     bool
	// modelled is set for a wrapper whose stores depend on its caller's constants.
	modelled bool
	// adapts is set for a closure that calls a func which it has captured, as middleware does.
	adapts  bool
	adapted int
	spending
}

// spending counts the instructions of each kind of context.
type spending struct{ bySite, byChain int }

// A context is the key of an instance. Its parts are dropped in turn as budgets run out.
type context struct {
	fn     *link.Func
	hides  model.Hazards
	site   *link.Instr
	caller *Instance
	env    Cell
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
	// A function this small is cloned by call site whatever its package has spent.
	small = 80
	// A recursion through more calls than this ends when the budgets do.
	recursionReach = 48
)

func (g *Graph) state(f *link.Func) *funcState {
	if n := int(f.ID) + 1; n > len(g.funcs) {
		g.funcs = append(g.funcs, make([]funcState, n-len(g.funcs))...)
	}
	st := &g.funcs[f.ID]
	if st.slots != nil {
		return st
	}
	st.slots = make([]int32, len(f.Build().Instrs))
	for v := range f.Instrs {
		switch in := &f.Instrs[v]; in.Op {
		case ir.Store, ir.Clear:
			if st.stores = append(st.stores, link.Value(v)); in.Flags&link.Fill == 0 {
				continue
			}
		case ir.Return:
			st.results = len(in.Args)
			continue
		case ir.Const, ir.Apply, ir.RunDefer, ir.Panic, ir.End, link.Sink, link.Check, link.Put, link.Use, link.Runs, link.Approve, link.Wait:
			continue
		default:
			if !in.Type.Refers() {
				continue
			}
		}
		st.sets++
		st.slots[v] = int32(st.sets)
	}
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
	return st
}

func isCaptured(f *link.Func, v link.Value) bool {
	for f.Instrs[v].Op == ir.Load || f.Instrs[v].Op == ir.FieldAt {
		v = f.Instrs[v].Args[0]
	}
	return v == 0
}

func (g *Graph) newInstance(f *link.Func) *Instance {
	st := g.state(f)
	st.instances++
	in := &Instance{ID: int32(len(g.Instances)), Func: f, slots: st.slots, sets: setID(len(g.sets)), born: Cell(len(g.cells))}
	in.results = in.sets + setID(st.sets)
	g.sets = append(g.sets, make([]set, st.sets+st.results)...)
	g.Instances, g.unbuilt = append(g.Instances, in), append(g.unbuilt, in)
	return in
}

// instance returns the instance of f that a call runs, on the closure or box env.
func (g *Graph) instance(f *link.Func, caller *Instance, at link.Value, env Cell) *Instance {
	site, st := &caller.Func.Instrs[at], g.state(f)
	hides, by := caller.Hides|site.Hides, caller.HiddenBy
	if site.Hides != 0 {
		by = site.Origin
	}
	if st.instances > 0 {
		if in := g.recursion(f, caller, env); in != nil && in.Hides == hides {
			return in
		}
	}
	size, pkg := len(f.Instrs), f.Pkg
	if f.Wrapper {
		size, pkg = size/4, caller.Func.Pkg // their calls are the program's own
	}
	key := context{fn: f, hides: hides, site: site}
	first := g.contexts[key]
	switch {
	case g.coarse && f.Wrapper:
	case g.coarse, st.recursive && g.funcs[caller.Func.ID].recursive && !f.Wrapper:
		key.site = nil
	case first == nil && (st.instances == 0 || f.Wrapper || st.bySite+size <= siteBudget && (size <= small || g.spent[pkg].bySite < packageBudget)):
		if st.bySite += size; st.instances > 0 && size > small {
			g.spent[pkg].bySite += size
		}
	case first == nil:
		key.site = nil
	case first.parent == caller && first.env == env:
	case st.adapts && first.env != env && (st.adapted+size <= adapterBudget || g.contexts[context{f, hides, site, nil, env}] != nil):
		if key.env = env; g.contexts[key] == nil {
			st.adapted += size
		}
	default:
		chained := key
		chained.caller, chained.env = caller, env
		if g.contexts[chained] != nil {
			key = chained
		} else if st.byChain+size <= chainBudget && g.spent[pkg].byChain < packageBudget || st.modelled {
			key, st.byChain = chained, st.byChain+size
			g.spent[pkg].byChain += len(f.Instrs)
		}
	}
	in := g.contexts[key]
	if in == nil {
		in = g.newInstance(f)
		in.parent, in.env, in.Hides, in.HiddenBy = caller, env, hides, by
		g.contexts[key] = in
	}
	return in
}

// recursion returns the instance of f from which a call comes, if its closure
// or receiver is the same or was made since, and marks the functions between.
func (g *Graph) recursion(f *link.Func, caller *Instance, env Cell) *Instance {
	for in, n := caller, 0; in != nil && n < recursionReach; in, n = in.parent, n+1 {
		if in.Func == f && (in.env == env || env >= in.born) {
			for ; caller != in.parent; caller = caller.parent {
				g.funcs[caller.Func.ID].recursive = true
			}
			return in
		}
	}
	return nil
}

// A site is a call whose callee depends on its first argument.
type site struct {
	in       *Instance
	at       link.Value
	fallback *Instance
	opaque   []Cell
}

func (g *Graph) call(in *Instance, at link.Value) {
	instr := &in.Func.Instrs[at]
	if instr.Flags&ir.Go != 0 {
		for _, arg := range instr.Args {
			g.published = append(g.published, holding{in.set(arg), in.Func.Instrs[arg].Type})
		}
	}
	if instr.Callee != nil {
		callee := g.instance(instr.Callee, in, at, 0)
		if g.connect(&Call{Caller: in, Callee: callee, At: at}); len(instr.Args) > 0 && callee.Func.Params > 0 {
			g.flow(in.set(instr.Args[0]), callee.set(0))
		}
		return
	}
	s := &site{in: in, at: at}
	g.dynamic = append(g.dynamic, s)
	g.watch(in.set(instr.Args[0]), use{op: calls, site: s})
}

func (g *Graph) dispatch(s *site, c Cell) {
	instr, object := &s.in.Func.Instrs[s.at], g.Object(c)
	call := &Call{Caller: s.in, At: s.at}
	switch {
	case object.Kind == Opaque && !instr.Call.Foreign:
		s.opaque = append(s.opaque, c) // it counts only if no implementation turns up
		if s.fallback != nil {
			g.add(s.fallback.set(0), c)
		}
	case object.Kind == Opaque && instr.Flags&link.Callback == 0:
		if callee := g.fallBack(s); callee.set(0) != 0 {
			g.add(callee.set(0), c)
		}
	case object.Kind == Closure && instr.Call.Mode == ir.Dynamic:
		f := object.In.Func.Instrs[object.At].Callee
		if object.called = true; !f.Closure {
			call.Binds, c = Dropped, 0
		}
		call.Callee = g.instance(f, s.in, s.at, c)
		if g.connect(call); f.Closure {
			g.add(call.Callee.set(0), c)
		}
	case object.Kind == Box && g.coarse && !instr.Call.Foreign && !g.Knows(object.Type, instr.Call):
		// Merging has brought it here, and nothing says that it has the method.
	case object.Kind == Box && instr.Call.Mode == ir.Invoke:
		for _, f := range g.Methods(object.Type, instr.Call) {
			call := &Call{Caller: s.in, Callee: g.instance(f, s.in, s.at, c), At: s.at, Binds: Unboxed, Receiver: object.Type}
			g.connect(call)
			g.flow(object.value, call.Callee.set(0))
		}
	}
}

// fallBack gives a site the callee that stands for code that cannot be seen (K5).
func (g *Graph) fallBack(s *site) *Instance {
	if s.fallback == nil {
		s.fallback = g.instance(g.Fallback(s.in.Func.Instrs[s.at].Call), s.in, s.at, 0)
		g.connect(&Call{Caller: s.in, Callee: s.fallback, At: s.at})
		for _, c := range s.opaque {
			g.add(s.fallback.set(0), c)
		}
	}
	return s.fallback
}

// connect adds an edge, and passes the results and every argument but the first.
func (g *Graph) connect(call *Call) {
	caller, callee := call.Caller, call.Callee
	known := caller.calls[call.At]
	if callee.Callers != nil && slices.ContainsFunc(known, func(c *Call) bool { return *c == *call }) {
		return
	}
	if caller.calls == nil {
		caller.calls = map[link.Value][]*Call{}
	}
	caller.calls[call.At], callee.Callers = append(known, call), append(callee.Callers, call)
	for p := range link.Value(callee.Func.Params) {
		if arg := call.Arg(p); arg != link.None && (p > 0 || call.Binds == Dropped) {
			g.flow(caller.set(arg), callee.set(p))
		}
	}
	instrs, results := caller.Func.Instrs, g.funcs[callee.Func.ID].results
	for k := 0; k < results && instrs[int(call.At)+1+k].Op == ir.Result; k++ {
		g.flow(callee.results+setID(k), caller.set(call.At+1+link.Value(k)))
	}
}
