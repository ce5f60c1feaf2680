package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/finding"
)

// unasked returns the places where an approved confirmation approves without having waited for anyone.
func (s *solver) unasked() (guards []finding.Guard) {
	for _, at := range s.marks[link.Check] {
		instr, f := instrAt(at), at.In.Func
		if !isConfirmation(instr) || len(instr.Verdicts) == 0 || f.Instrs[instr.Verdicts[0].Value].Op != ir.Result {
			continue
		}
		result := &f.Instrs[instr.Verdicts[0].Value]
		work := slices.Clone(at.In.Calls(result.Args[0]))
		for i := 0; i < len(work) && i < mostCalls; i++ {
			callee := work[i].Callee
			for _, v := range callee.Func.Marks {
				if callee.Func.Wrapper {
					work = append(work, callee.Calls(v)...)
				} else if s.approvesUnasked(pointsto.Point{In: callee, At: v}, int(result.N)) {
					guards = append(guards, finding.Guard{Kind: finding.ByConfirmation, Pos: s.placeOfReturn(callee, v), Func: instr.Text})
				}
			}
		}
	}
	slices.SortStableFunc(guards, func(a, b finding.Guard) int { return a.Pos.Compare(b.Pos) })
	return slices.Compact(guards)
}

func (s *solver) placeOfReturn(in *pointsto.Instance, v link.Value) finding.Position {
	if pos := positionOf(pointsto.Point{In: in, At: v}); pos.File != "" {
		return pos
	}
	return in.Func.Position(in.Func.Pos)
}

func (s *solver) approvesUnasked(ret pointsto.Point, k int) bool {
	instr, f := instrAt(ret), ret.In.Func
	if instr.Op != ir.Return || !f.Own || k >= len(instr.Args) || !s.checks.Approves(ret.In, instr.Args[k]) {
		return false
	}
	return !slices.ContainsFunc(f.Marks, func(v link.Value) bool {
		waits := f.Instrs[v].Op == link.Wait || isConfirmation(&f.Instrs[v]) ||
			slices.ContainsFunc(ret.In.Calls(v), func(call *pointsto.Call) bool { return s.waits(call.Callee, 1) && f.Instrs[v+1].Op == ir.Result })
		return waits && f.Reaches(v, ret.At)
	})
}
