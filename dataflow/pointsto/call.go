package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// An Instance is a function in one calling context, or in several that were merged.
type Instance struct {
	Func          *link.Func
	slots         []int32
	sets, results setID
	calls         [][]*Call
	Callers       []*Call
	ID            int32
	// Depth is greater than that of each caller outside a recursion.
	Depth     int32
	Recursive bool
	home      home
	// Panics is set when an explicit panic can leave it, and Recovers when it defers a call that recovers.
	Panics, Recovers bool
	// keyed is set if it takes a key from its one call site.
	keyed bool
	// Hides is what the trusted functions that it runs under make clean, and
	// HiddenBy the innermost of them, if there is one.
	Hides    model.Hazards
	HiddenBy *model.Origin
	// parent is the first caller, and first the function's first instance at that call site.
	parent, first *Instance
	env, born     Cell
	context       context
}

// A Call is an edge of the call graph.
type Call struct {
	ID             CallID
	Caller, Callee *Instance
	At             link.Value
	// Binds says what the callee gets of the first argument.
	Binds Binding
	// Deferred repeats the flag of the instruction, which a walk of the graph then need not read.
	Deferred bool
	// Receiver is the type in the box, for a method.
	Receiver *link.Type
}

// A CallID numbers a call, from 1.
type CallID int32

// Call returns the call that has an ID, or nil for 0.
func (g *Graph) Call(id CallID) *Call { return g.calls[id] }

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

// Passed is Arg where the call's operands are its callee's arguments, which those of a callback are not.
func (c *Call) Passed(param link.Value) link.Value {
	if param < 0 || c.Instr().Flags&link.Callback != 0 {
		return link.None
	}
	return c.Arg(param)
}

// Calls returns the edges that leave an Apply.
func (in *Instance) Calls(at link.Value) []*Call {
	if at == link.None || in.slots[at] >= 0 {
		return nil
	}
	return in.calls[^in.slots[at]]
}

func (in *Instance) set(v link.Value) setID { return in.setIn(in.slots[v]) }

func (in *Instance) setIn(slot int32) setID {
	if slot > 0 {
		return in.sets + setID(slot-1)
	}
	return 0
}

// A site is a call whose callee depends on its first argument.
type site struct {
	in       *Instance
	at       link.Value
	fallback *Instance
	opaque   []Cell
	// open is set once it takes what is offered.
	open bool
}

type siteID int32

func (g *Graph) call(in *Instance, at link.Value) {
	instr := &in.Func.Instrs[at]
	if instr.Flags&ir.Go != 0 {
		for _, arg := range instr.Args {
			g.published = append(g.published, holding{in.set(arg), in.Func.Instrs[arg].Type})
		}
	}
	if instr.Callee != nil {
		callee := g.instance(instr.Callee, in, at, 0)
		if g.connect(Call{Caller: in, Callee: callee, At: at}); len(instr.Args) > 0 && callee.Func.Params > 0 {
			g.flow(in.set(instr.Args[0]), callee.set(0))
		}
		return
	}
	g.watch(in.set(instr.Args[0]), use{op: calls, site: g.sites.Add(site{in: in, at: at})})
}

func (g *Graph) dispatch(s *site, c Cell) {
	instr, object := &s.in.Func.Instrs[s.at], g.Object(c)
	call := Call{Caller: s.in, At: s.at}
	switch {
	case object.Kind == Opaque && !instr.Call.Foreign:
		s.opaque = g.cellLists.Append(s.opaque, c) // it counts only if no implementation turns up
		if s.fallback != nil {
			g.add(s.fallback.set(0), c)
		}
	case object.Kind == Opaque && (instr.Flags&link.Callback == 0 || instr.Flags&ir.Go == 0 && len(instr.Call.Sig.Results) == 1 && !instr.Call.Sig.Results[0].Refers()):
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
	case object.Kind == Box && s.in.Coarse() && !instr.Call.Foreign && !g.Knows(object.Type, instr.Call):
		// Merging has brought it here, and nothing says that it has the method.
	case object.Kind == Box && instr.Call.Mode == ir.Invoke:
		for _, f := range g.Methods(object.Type, instr.Call) {
			call := Call{Caller: s.in, Callee: g.instance(f, s.in, s.at, c), At: s.at, Binds: Unboxed, Receiver: object.Type}
			g.connect(call)
			g.flow(object.value, call.Callee.set(0))
		}
	}
}

// fallBack gives a site the callee that stands for code that cannot be seen (K5).
func (g *Graph) fallBack(s *site) *Instance {
	if s.fallback == nil {
		s.fallback = g.instance(g.Fallback(s.in.Func.Instrs[s.at].Call), s.in, s.at, 0)
		g.connect(Call{Caller: s.in, Callee: s.fallback, At: s.at})
		for _, c := range s.opaque {
			g.add(s.fallback.set(0), c)
		}
	}
	return s.fallback
}

// connect adds an edge, and passes the results and every argument but the first.
func (g *Graph) connect(call Call) {
	caller, callee := call.Caller, call.Callee
	known := caller.Calls(call.At)
	call.Deferred = call.Instr().Flags&ir.Deferred != 0
	if callee.Callers != nil && slices.ContainsFunc(known, func(c *Call) bool { return c.Callee == callee && c.Binds == call.Binds && c.Receiver == call.Receiver }) {
		return
	}
	kept := g.newCalls.New()
	call.ID, g.calls = CallID(len(g.calls)), append(g.calls, kept)
	*kept, caller.calls[^caller.slots[call.At]], callee.Callers = call, g.callLists.Append(known, kept), g.callLists.Append(callee.Callers, kept)
	for p := range link.Value(callee.Func.Params) {
		switch arg := call.Arg(p); {
		case arg == link.None || p == 0 && call.Binds != Dropped:
		case callee.set(p) != 0 && !caller.Coarse() && caller.Func.Instrs[arg].Type == link.Any && callee.Func.Instrs[p].Type != link.Any:
			// Reflection offers each argument to each parameter.
			g.watch(caller.set(arg), use{op: suits, set: callee.set(p), typ: callee.Func.Instrs[p].Type.ID()})
		default:
			g.flow(caller.set(arg), callee.set(p))
		}
	}
	instrs, results := caller.Func.Instrs, g.funcs.At(callee.Func.ID).results
	for k := 0; k < results && instrs[int(call.At)+1+k].Op == ir.Result; k++ {
		g.flow(callee.results+setID(k), caller.set(call.At+1+link.Value(k)))
	}
}
