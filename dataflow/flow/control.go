package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// ControlOf returns the node of whether an instruction runs (K6).
func (g *Graph) ControlOf(in *pointsto.Instance, at link.Value) Node {
	return g.node(Key{Kind: Control, In: in.ID, At: link.Value(in.Func.BlockOf(at))})
}

func (g *Graph) choice(in *pointsto.Instance, block int32) Edge {
	return Edge{To: g.node(Key{Kind: Choice, In: in.ID, At: link.Value(block)}), At: link.None}
}

func (g *Graph) control(edges []Edge, in *pointsto.Instance, k Key) []Edge {
	if k.Kind == Control {
		if k.At != 0 {
			edges = append(edges, g.choice(in, int32(k.At)), Edge{To: g.ControlOf(in, 0), At: link.None})
		}
		return edges
	}
	for _, b := range deciding(in.Func, int32(k.At)) {
		edges = g.branch(edges, in, b)
	}
	return edges
}

// Conditions returns those of the nearest branches that decide whether an instruction runs.
func Conditions(f *link.Func, at link.Value) (conditions []link.Value) {
	for _, b := range deciding(f, f.BlockOf(at)) {
		if cond := f.Blocks[b].Cond; cond != link.None {
			conditions = append(conditions, cond)
		}
	}
	return conditions
}

// deciding returns the nearest blocks that decide whether block b runs. One that
// can keep it from running only by way of a failure is passed over (K6).
func deciding(f *link.Func, b int32) (blocks []int32) {
	if len(f.Controllers(b)) == 0 {
		return nil
	}
	avoids, seen := avoiders(f, b), make([]bool, len(f.Blocks))
	for work := slices.Clone(f.Controllers(b)); len(work) > 0; work = work[1:] {
		c := work[0]
		switch {
		case seen[c]:
		case avoids[c] || c == b:
			blocks = append(blocks, c)
		default:
			work = append(work, f.Controllers(c)...)
		}
		seen[c] = true
	}
	return blocks
}

// avoiders marks the blocks from which, with no failure, the function or a turn of a loop around b can end without b.
func avoiders(f *link.Func, b int32) []bool {
	var ends []int32
	for c, leads := range before(f, []int32{b}, func(_, _ int32) bool { return true }) {
		head := int32(c)
		if !leads {
			ends = append(ends, head)
		} else if head != b && f.Dominates(head, b) {
			latches := slices.DeleteFunc(slices.Clone(f.Blocks[c].Preds), func(pred int32) bool { return pred < head })
			if len(latches) > 0 && before(f, latches, func(_, to int32) bool { return to != head })[b] {
				ends = append(ends, latches...)
			}
		}
	}
	return before(f, ends, func(from, to int32) bool {
		err, failure := Failure(f, from)
		return to != b && (err == link.None || to != failure)
	})
}

// before marks some blocks, and those that lead to them by open edges.
func before(f *link.Func, blocks []int32, open func(from, to int32) bool) []bool {
	marked := make([]bool, len(f.Blocks))
	for work := slices.Clone(blocks); len(work) > 0; work = work[1:] {
		if to := work[0]; !marked[to] {
			marked[to] = true
			for _, from := range f.Blocks[to].Preds {
				if open(from, to) {
					work = append(work, from)
				}
			}
		}
	}
	return marked
}

// Failure returns the error that a block tests for nil, or None, and where it goes if there is one.
func Failure(f *link.Func, b int32) (err link.Value, to int32) {
	block := &f.Blocks[b]
	if block.Cond == link.None {
		return link.None, 0
	}
	switch test := &f.Instrs[block.Cond]; {
	case test.Op != ir.Compare || test.Flags&(ir.Equal|ir.Unequal) == 0 || !f.Instrs[test.Args[0]].Type.IsError() || f.Instrs[test.Args[1]].Flags&ir.Nil == 0:
		return link.None, 0
	case test.Flags&ir.Equal != 0:
		return test.Args[0], block.Succs[1]
	default:
		return test.Args[0], block.Succs[0]
	}
}

// branch appends the edges to what decides which way a block is left.
func (g *Graph) branch(edges []Edge, in *pointsto.Instance, b int32) []Edge {
	if cond := in.Func.Blocks[b].Cond; cond != link.None {
		edges = append(edges, Edge{To: g.ValueOf(in, cond, 0), At: link.None})
	}
	return append(edges, g.choice(in, b))
}

// callControl returns what decides that a call reaches its callee.
func (g *Graph) callControl(call *pointsto.Call) []Edge {
	in, instr := call.Caller, call.Instr()
	edges := []Edge{{To: g.ControlOf(in, call.At), At: call.At}}
	for i, arg := range instr.Args {
		// A framework calls a tool's handler because the model asked for it.
		if i == 0 && instr.Callee == nil && !iterates(call) || instr.Flags&link.Callback != 0 && in.Func.Instrs[arg].Op == link.Source {
			edges = append(edges, Edge{To: g.ValueOf(in, arg, 0), At: call.At})
		}
	}
	return edges
}

// iterates reports whether a call ranges over a library's iterator, which chooses no more than a slice's length does.
func iterates(call *pointsto.Call) bool {
	sig := call.Instr().Call.Sig
	if call.Instr().Call.Mode != ir.Dynamic || call.Callee.Func.Decl != nil || len(sig.Params) != 1 || len(sig.Results) > 0 {
		return false
	}
	yield := sig.Params[0]
	return len(yield.Results) == 1 && yield.Results[0].Kind == ir.Bool
}

// Deciders returns the edges to data that selects a node, without being part of it (P3).
func (g *Graph) Deciders(n Node) (edges []Edge) {
	k, in := g.Key(n), g.Instance(n)
	switch k.Kind {
	case Stored:
		return g.keysIn(g.choices(pointsto.Point{In: in, At: k.At}), in, g.Instr(n).Args[0])
	case Returned:
		for _, e := range g.Edges(n) {
			edges = append(edges, g.choice(in, in.Func.BlockOf(e.At)))
		}
	case Value:
		f, instr := in.Func, g.Instr(n)
		switch instr.Op {
		case ir.Phi:
			for _, pred := range f.Blocks[f.BlockOf(k.At)].Preds {
				edges = g.branch(edges, in, pred)
			}
		case ir.Compare, ir.Not, ir.Has:
			for _, arg := range instr.Args {
				if c := &f.Instrs[arg]; c.Op == ir.Const && (c.Flags&ir.Nil != 0 || c.Flags == 0 && c.Text == "") && instr.Flags != 0 {
					return nil // a nil check, or a length check in disguise
				}
				if !f.Instrs[arg].Type.IsError() {
					edges = append(edges, Edge{To: g.DeepOf(in, arg, k.At), At: link.None})
				}
			}
		case ir.Load:
			edges = append(g.keysIn(edges, in, instr.Args[0]), Edge{To: g.ValueOf(in, f.Base(instr.Args[0]), 0), At: link.None})
		}
	}
	return edges
}

// deepestSetter bounds the calls between a branch and a store that it decides.
const deepestSetter = 2

// choices returns the edges to what decides that a store runs: in its function, or else in those that call it.
func (g *Graph) choices(store pointsto.Point) []Edge {
	f, instr := store.In.Func, &store.In.Func.Instrs[store.At]
	switch block := f.BlockOf(store.At); {
	case len(f.Controllers(block)) > 0:
		return []Edge{g.choice(store.In, block)}
	case instr.Op == ir.Store:
		return g.callersChoices(nil, store.In, unlessConst(f, instr.Args[1]), deepestSetter)
	default: // a Clear
		return g.callersChoices(nil, store.In, link.None, deepestSetter)
	}
}

// callersChoices appends the nearest choices that have a setter store a constant. The value is None once it is known to be one.
func (g *Graph) callersChoices(edges []Edge, setter *pointsto.Instance, value link.Value, depth int) []Edge {
	if depth == 0 || len(setter.Callers) > mostCallers || int(value) >= setter.Func.Params {
		return edges
	}
	for _, call := range setter.Callers {
		f := call.Caller.Func
		switch block, passed := f.BlockOf(call.At), unlessConst(f, call.Passed(value)); {
		case len(f.Controllers(block)) == 0:
			edges = g.callersChoices(edges, call.Caller, passed, depth-1)
		case passed == link.None:
			choice := g.choice(call.Caller, block)
			choice.Kind = Jumps
			edges = append(edges, choice)
		}
	}
	return edges
}

// unlessConst returns a value, or None if it is a constant, boxed or not.
func unlessConst(f *link.Func, v link.Value) link.Value {
	if v != link.None && (f.Instrs[v].Op == ir.Const || f.Instrs[v].Op == ir.Box && f.Instrs[f.Instrs[v].Args[0]].Op == ir.Const) {
		return link.None
	}
	return v
}

// keysIn appends the edges to the keys and the indexes that select an address.
func (g *Graph) keysIn(edges []Edge, in *pointsto.Instance, addr link.Value) []Edge {
	for f := in.Func; f.Instrs[addr].Op == ir.FieldAt; addr = f.Instrs[addr].Args[0] {
		for _, key := range f.Instrs[addr].Args[1:] {
			edges = append(edges, Edge{To: g.ValueOf(in, key, 0), At: link.None})
		}
	}
	return edges
}
