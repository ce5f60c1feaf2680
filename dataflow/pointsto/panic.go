package pointsto

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// unwind marks the instances that an explicit panic can leave, and those that recover.
func (g *Graph) unwind() {
	var mark func(*Instance)
	mark = func(in *Instance) {
		if in.Panics {
			return
		}
		in.Panics = true
		for _, call := range in.Callers {
			mark(call.Caller)
		}
	}
	for _, in := range g.Instances {
		for _, v := range in.Func.Marks {
			switch in.Func.Instrs[v].Op {
			case ir.Panic:
				mark(in)
			case ir.Recover:
				for _, call := range in.Callers {
					call.Caller.Recovers = call.Caller.Recovers || call.Instr().Flags&ir.Deferred != 0
				}
			}
		}
	}
}

// MayPanic reports whether an instruction is a call that an explicit panic can end.
func (g *Graph) MayPanic(in *Instance, v link.Value) bool {
	return in.Panics && in.Func.Instrs[v].Flags&(ir.Go|ir.Deferred) == 0 &&
		slices.ContainsFunc(in.Calls(v), func(call *Call) bool { return call.Callee.Panics })
}
