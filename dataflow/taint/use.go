package taint

import (
	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// laterReads returns the places in a sink's instance where a command reads the
// standard input that the sink gave it, which may have been written since.
func (s *solver) laterReads(sink pointsto.Point) (uses []pointsto.Point) {
	instr := instrAt(sink)
	for i := 0; instr.Form == model.Stdin && instr.Held != link.None && i < len(sink.In.Func.Marks); i++ {
		use := pointsto.Point{In: sink.In, At: sink.In.Func.Marks[i]}
		if instrAt(use).Op == link.Use && use.At > sink.At && instrAt(use).Args[0] == sink.In.Func.Base(instr.Held) {
			uses = append(uses, use)
		}
	}
	return uses
}

// A heldUse is a use of the command or request whose cell holds a sink's data.
type heldUse struct {
	pointsto.Point
	held pointsto.Cell
}

func (s *solver) usesOf(sink pointsto.Point) (uses []heldUse) {
	if instrAt(sink).Held == link.None {
		return nil
	}
	if s.uses == nil {
		s.uses = map[pointsto.Cell][]pointsto.Point{}
		for _, use := range s.marks[link.Use] {
			for _, c := range s.PointsTo(use.In, instrAt(use).Args[0]) {
				s.uses[c] = append(s.uses[c], use)
			}
		}
	}
	for _, held := range s.PointsTo(sink.In, instrAt(sink).Held) {
		holder, _ := s.Parent(held)
		for _, use := range s.uses[holder] {
			uses = append(uses, heldUse{use, held})
		}
	}
	return uses
}

// askUses starts a search from each use of the command or request that holds a sink's data (C3).
func (s *solver) askUses(sink pointsto.Point, w want) (starts []start) {
	for _, use := range s.usesOf(sink) {
		m, loc, args := s.origin(w), flow.Loc{Cell: use.held}, instrAt(use.Point).Args
		starts, m.scope = append(starts, start{id: m.from}), s.checks.At(use.In, use.At)
		read := func(m move) {
			for _, e := range s.Read(nil, use.In, loc, use.At, args[0]) {
				if e.Kind == flow.Jumps {
					s.jump(m, e.To)
				} else {
					s.arrive(m, e.To)
				}
			}
		}
		if s.admitUse(&m, use.Point) && s.clear(&m, m.scope.ClearsMemory(loc, use.At, check.Handover{Values: args}, w.hazards), read) {
			read(m)
		}
	}
	s.tabulate()
	return starts
}

// coveredAtUses returns the guards of a command or request that is used, and only where they hold (K2).
func (s *solver) coveredAtUses(sink pointsto.Point, w want, first start) (guards []label, covered bool) {
	if instrAt(sink).Held == link.None {
		return nil, false
	}
	w.flags &^= curious
	if s.finds(s.askUses(sink, w)...) || !s.Audit && !s.finds(first) {
		return nil, false
	}
	w.flags |= curious
	found := s.explore(s.askUses(sink, w)...)
	return found.labels, len(found.sources) > 0
}
