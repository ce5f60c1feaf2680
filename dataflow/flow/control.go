package flow

import (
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

func (g *Graph) control(in *pointsto.Instance, k Key) (edges []Edge) {
	if k.Kind == Control {
		if k.At != 0 {
			edges = append(edges, g.choice(in, int32(k.At)), Edge{To: g.ControlOf(in, 0), At: link.None})
		}
		return edges
	}
	for _, b := range in.Func.Controllers(int32(k.At)) {
		edges = g.branch(edges, in, b)
	}
	return edges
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
		if i == 0 && instr.Callee == nil || instr.Flags&link.Callback != 0 && in.Func.Instrs[arg].Op == link.Source {
			edges = append(edges, Edge{To: g.ValueOf(in, arg, 0), At: call.At})
		}
	}
	return edges
}

// Deciders returns the edges to data that selects a node, without being part of it (P3).
func (g *Graph) Deciders(n Node) (edges []Edge) {
	k, in := g.Key(n), g.Instance(n)
	switch k.Kind {
	case Stored:
		return []Edge{g.choice(in, in.Func.BlockOf(k.At))}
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
				edges = append(edges, Edge{To: g.DeepOf(in, arg, k.At), At: link.None})
			}
		case ir.Load:
			for addr := instr.Args[0]; f.Instrs[addr].Op == ir.FieldAt; addr = f.Instrs[addr].Args[0] {
				for _, key := range f.Instrs[addr].Args[1:] {
					edges = append(edges, Edge{To: g.ValueOf(in, key, 0), At: link.None})
				}
			}
			edges = append(edges, Edge{To: g.ValueOf(in, f.Base(instr.Args[0]), 0), At: link.None})
		}
	}
	return edges
}
