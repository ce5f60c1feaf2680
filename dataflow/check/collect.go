package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// This file follows failures that are collected, in a list, a flag or an error, and tested afterwards (G3).

// hasElement reports whether a new slice is a literal with an element, or has one appended.
func (fr *frame) hasElement(list link.Value) bool {
	if args := fr.f.Instrs[list].Args; len(args) > 0 {
		return fr.f.Instrs[args[1]].Op == ir.Alloc && fr.hasElement(args[1])
	}
	return fr.f.Instrs[list].Type.Kind == ir.Slice && len(fr.elementsOf(list)) > 0
}

// collects reports whether a call is one of first-party code that returns only a list, as of problems.
func (fr *frame) collects(apply link.Value) bool {
	return fr.f.Instrs[apply+2].Op != ir.Result && !slices.ContainsFunc(fr.in.Calls(apply), func(call *pointsto.Call) bool { return !call.Callee.Func.Own })
}

// carriesVerdict reports whether a block starts a loop over a container, and hands such a value from turn to turn.
func carriesVerdict(f *link.Func, head int32) bool {
	block := &f.Blocks[head]
	return block.Each != link.None && block.Succs[0] > head && !rangesOverText(f, block) &&
		slices.ContainsFunc(f.Instrs[f.Start(head):block.End], func(phi link.Instr) bool {
			return phi.Op == ir.Phi && (phi.Type.Kind == ir.Bool || phi.Type.Kind == ir.Slice || phi.Type.IsError())
		})
}

// byEveryTurn returns what a finished loop has proved of each element, if a
// value that it carries ends with an outcome that no turn could have brought back.
func (fr *frame) byEveryTurn(s *Scope, phi link.Value, o link.Outcome) []fact {
	head := fr.f.BlockOf(phi)
	block := &fr.f.Blocks[head]
	if block.Each == link.None || s.outcomeOf(block.Cond).Is != link.IsFalse || fr.depth >= deepestPhi {
		return nil
	}
	fr.depth++
	defer func() { fr.depth-- }()
	return fr.everyElement(head, func(latch int32) ([]fact, bool) {
		next := fr.f.Instrs[phi].Args[slices.Index(block.Preds, latch)]
		if fr.changes[latch] == nil || !fr.implies(latch, head, next, phi, o, deepestPhi) {
			return nil, true
		}
		fr.phis = 0
		way, possible := fr.assume(fr.edge(latch, head), next, o)
		return way.since(fr.at(fr.f.Last(head))), possible
	})
}

// implies reports whether v can have an outcome on an edge only if phi has had it at the start of the turn.
func (fr *frame) implies(from, to int32, v, phi link.Value, o link.Outcome, depth int) bool {
	instr, b := &fr.f.Instrs[v], fr.f.BlockOf(v)
	switch {
	case v == phi, flow.HasFound(fr.f, from, to, func(t flow.Test) bool { return t.Value == phi && hasOutcome(t, o) }):
		return true
	case depth == 0 || v < phi:
	case instr.Op == ir.Phi && b > fr.f.BlockOf(phi) && slices.Max(fr.f.Blocks[b].Preds) < b:
		for i, pred := range fr.f.Blocks[b].Preds {
			if !fr.implies(pred, b, instr.Args[i], phi, o, depth-1) {
				return false
			}
		}
		return true
	case instr.Op == ir.Alloc && o.Is == holdsNil && len(instr.Args) > 0 && slices.Contains(fr.elementsOf(v), instr.Args[0]):
		return fr.implies(from, to, instr.Args[0], phi, o, depth-1)
	}
	_, possible := fr.assume(fr.edge(from, to), v, o)
	return !possible
}

func hasOutcome(t flow.Test, o link.Outcome) bool {
	if found := outcomeOf(t.Const); !t.Equal {
		return o == link.Outcome{Is: opposite[found.Is]}
	}
	return o == outcomeOf(t.Const)
}
