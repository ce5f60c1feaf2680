package taint

import (
	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// askLater asks again for a command's standard input, where that is used, if the first search
// finds no source: the stream may be written after the sink has given it to the command.
func (s *solver) askLater(sink pointsto.Point, w want, first start) start {
	instr := instrAt(sink)
	if instr.Form != model.Stdin || instr.Held == link.None || s.states.At(first.id).live() {
		return first
	}
	locs := s.locsBehind(s.PointsTo(sink.In, instr.Args[0]), sink.In.Func.Instrs[instr.Args[0]].Type)
	m := s.origin(w)
	s.except(&m, sink.In.Func, instr)
	for _, use := range s.usesOf(sink) {
		if m := m; s.admitUse(&m, use.Point) {
			s.askMemory(m, use.Point, locs, link.None)
			for _, store := range s.storesAfter(use.Point, locs) {
				m.scope = s.checks.At(store.In, store.At)
				s.arrive(m, s.DeepOf(store.In, instrAt(store).Args[1], store.At))
			}
		}
	}
	s.tabulate()
	return start{id: m.from}
}

// storesAfter returns the stores to some memory that only a use which goes on after its call can see.
func (s *solver) storesAfter(use pointsto.Point, locs []flow.Loc) (stores []pointsto.Point) {
	if instrAt(use).Flags&ir.Go == 0 {
		return nil
	}
	seen := map[pointsto.Point]bool{}
	for _, n := range s.storesBefore(use, locs, link.None) {
		seen[s.pointAt(n)] = true
	}
	for _, loc := range locs {
		for _, store := range s.Stores(loc.Cell) {
			if !seen[store] && instrAt(store).Op == ir.Store && (store.In != use.In || use.In.Func.Reaches(use.At, store.At)) {
				seen[store], stores = true, append(stores, store)
			}
		}
	}
	return stores
}

// locsBehind returns the memory that the cells of a value of type t lead to.
func (s *solver) locsBehind(cells []pointsto.Cell, t *link.Type) (locs []flow.Loc) {
	s.Reach(cells, t, func(c pointsto.Cell) bool {
		locs = s.Locs(locs, c, 0)
		return true
	})
	return locs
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
				if instrAt(use).Fields == nil {
					s.uses[c] = append(s.uses[c], use)
				}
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
		starts = append(starts, s.askUse(use.Point, []flow.Loc{{Cell: use.held}}, w))
	}
	return starts
}

// askUse starts a search from some memory of a command or request, where that is used.
func (s *solver) askUse(use pointsto.Point, locs []flow.Loc, w want) start {
	m := s.origin(w)
	if s.admitUse(&m, use) {
		s.askMemory(m, use, locs, s.Assigned(use.In, instrAt(use).Args[0]))
	}
	s.tabulate()
	return start{id: m.from}
}

// askMemory takes a move to what some memory holds at a point, when it is read through the pointer via.
func (s *solver) askMemory(m move, at pointsto.Point, locs []flow.Loc, via link.Value) {
	m.scope = s.checks.At(at.In, at.At)
	for _, loc := range locs {
		read := func(m move) {
			for _, e := range s.Read(nil, at.In, loc, at.At, via) {
				if e.Kind == flow.Jumps {
					s.jumpFrom(m, at, via, e.To)
				} else {
					s.arrive(m, e.To)
				}
			}
		}
		if m := m; s.clear(&m, m.scope.ClearsMemory(loc, at.At, check.Handover{Values: instrAt(at).Args}, m.want.hazards), read) {
			read(m)
		}
	}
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
