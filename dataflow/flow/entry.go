package flow

import (
	"iter"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// IsEntry reports whether a node is what a caller supplies.
func (g *Graph) IsEntry(n Node) bool {
	switch k := g.Key(n); k.Kind {
	case Value:
		return g.Instr(n).Op == ir.Param
	case Entry:
		return g.fromCallers(k)
	default:
		return k.Kind == Control && k.At == 0
	}
}

// Leave appends the edges from an entry to what one call supplies for it.
func (g *Graph) Leave(edges []Edge, n Node, call *pointsto.Call) []Edge {
	k, caller := g.Key(n), call.Caller
	switch k.Kind {
	case Value:
		arg := call.Arg(k.At)
		if k.At == 0 && call.Binds == pointsto.Unboxed {
			k.Path = g.asserted(call.Receiver, k.Path)
		}
		if arg != link.None {
			edges = append(edges, Edge{To: g.ValueOf(caller, arg, k.Path), At: call.At})
		}
	case Entry:
		if !g.Object(k.Cell).SeenBy(caller) {
			return edges
		}
		via := call.Passed(k.Via)
		if via != link.None {
			via = exactBase(caller.Func, via)
		}
		places := make([]link.Value, 0, 4)
		for at := range runs(call) {
			places = append(places, at)
		}
		for i := 0; call.Deferred && i < len(caller.Func.Marks); i++ {
			if v := caller.Func.Marks[i]; v > call.At && g.MayPanic(caller, v) {
				places = append(places, v+1)
			}
		}
		for _, at := range places {
			if call.Instr().Flags&ir.Repeats != 0 && caller.Func.Instrs[at].Op != ir.End {
				at++ // it sees its own stores
			}
			e := Edge{To: g.memory(caller, Loc{k.Cell, k.Path}, at, via), At: call.At}
			// The call runs later, on what is there by then, or again, on what it has left.
			if call.Deferred || g.Key(e.To).Kind == After && g.Place(e.To) == call.At {
				e.At = g.Place(e.To) + 1
			}
			edges = append(edges, e)
		}
	default:
		return append(edges, g.callControl(call)...)
	}
	return edges
}

// IsOfLaterTurn reports whether a call is deferred in a loop, and reads memory that a later turn may have written.
func (g *Graph) IsOfLaterTurn(call *pointsto.Call, read Node) bool {
	f, k := call.Caller.Func, g.Key(read)
	return call.Deferred && k.Kind.IsMemory() && f.InLoop(call.At) && f.InLoop(g.Place(read)) && !isMadeInLoop(g.Object(k.Cell), call.Caller)
}

// isMadeInLoop reports whether a loop of an instance makes an object, itself or by a constructor that nothing else calls.
func isMadeInLoop(object *pointsto.Object, in *pointsto.Instance) bool {
	made := pointsto.Point{In: object.In, At: object.At}
	for made.In != nil && made.In.Depth > in.Depth && len(made.In.Callers) == 1 && !made.In.Recursive {
		made = pointsto.Point{In: made.In.Callers[0].Caller, At: made.In.Callers[0].At}
	}
	return made.In == in && in.Func.InLoop(made.At)
}

// runs yields the instructions at which a call happens.
func runs(call *pointsto.Call) iter.Seq[link.Value] {
	return func(yield func(link.Value) bool) {
		f, found := call.Caller.Func, false
		for i := 0; call.Deferred && i < len(f.Marks); i++ {
			if v := f.Marks[i]; f.Instrs[v].Op == ir.RunDefer && f.Instrs[v].Args[0] == call.At {
				if found = true; !yield(v) {
					return
				}
			}
		}
		if !found {
			yield(call.At)
		}
	}
}
