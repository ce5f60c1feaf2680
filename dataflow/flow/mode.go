package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A helper often takes a mode, such as the name of a back end, and each caller passes a constant.

// deepestMode bounds the conditions above a place that are looked at.
const deepestMode = 64

// isRuledOut reports whether a place lies in a case for a mode that no caller of the instance asks for.
func (g *Graph) isRuledOut(in *pointsto.Instance, at link.Value) bool {
	f := in.Func
	if !f.Own || len(in.Callers) == 0 || len(in.Callers) > mostCallers {
		return false
	}
	for b, n := f.BlockOf(at), 0; b > 0 && n < deepestMode; b, n = f.Idom(b), n+1 {
		from := &f.Blocks[f.Idom(b)]
		if len(f.Blocks[b].Preds) != 1 || from.Cond == link.None {
			continue
		}
		test := &f.Instrs[from.Cond]
		if test.Op != ir.Compare || test.Flags&(ir.Equal|ir.Unequal) == 0 || test.Flags&ir.OneWay != 0 || int(test.Args[0]) >= f.Params {
			continue
		}
		mode, equal := &f.Instrs[test.Args[1]], (test.Flags&ir.Equal != 0) == (from.Succs[0] == b)
		if isText(mode) && !slices.ContainsFunc(in.Callers, func(call *pointsto.Call) bool {
			arg := call.Arg(test.Args[0])
			return arg == link.None || !isText(&call.Caller.Func.Instrs[arg]) || (call.Caller.Func.Instrs[arg].Text == mode.Text) == equal
		}) {
			return true
		}
	}
	return false
}

func isText(instr *link.Instr) bool {
	return instr.Op == ir.Const && instr.Flags == 0 && instr.Type.Kind == ir.String
}
