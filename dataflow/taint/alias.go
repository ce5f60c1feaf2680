package taint

import (
	"cmp"
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// A store is linked as a sink only if it names the field. One that comes to the same memory by
// another pointer is found from where the command or request is used, and is then a sink too.

// A usedField is a field that is a sink, in one command or request.
type usedField struct {
	// links holds the cell of each field on the way to its data.
	links []pointsto.Cell
	// locs holds the field, and the elements of its map or slice.
	locs []flow.Loc
}

func (s *solver) examineAliases(all sites) {
	lent := s.lentFields()
	for _, use := range s.marks[link.Use] {
		if instrAt(use).Fields == nil || s.NeverRuns(use.In, use.At) {
			continue
		}
		for _, holder := range s.PointsTo(use.In, instrAt(use).Args[0]) {
			field := s.usedField(holder, instrAt(use))
			for _, stored := range s.aliasStores(use, holder, field, lent) {
				for _, w := range s.wantsOf(use) {
					if s.policy.Kinds[w.rule] != 0 && !w.has(allowed) {
						s.examineAlias(all, use, field, stored, w)
					}
				}
			}
		}
	}
}

// lentFields returns, by cell, the sinks that read what a call has left in a field whose address it was given.
func (s *solver) lentFields() map[pointsto.Cell][]pointsto.Point {
	lent := map[pointsto.Cell][]pointsto.Point{}
	for _, sink := range s.marks[link.Sink] {
		f, instr := sink.In.Func, instrAt(sink)
		if load := &f.Instrs[instr.Args[0]]; instr.Held != link.None && load.Op == ir.Load && f.Base(load.Args[0]) == f.Base(instr.Held) {
			for _, c := range s.PointsTo(sink.In, load.Args[0]) {
				lent[c] = append(lent[c], sink)
			}
		}
	}
	return lent
}

// usedField leaves out pooled objects, which every store of their type writes.
func (s *solver) usedField(holder pointsto.Cell, use *link.Instr) (field usedField) {
	isPooled := func(c pointsto.Cell) bool { return c == pointsto.Unknown || s.Object(c).Coarse }
	cells := slices.DeleteFunc([]pointsto.Cell{holder}, isPooled)
	for i, sel := range use.Fields {
		var next []pointsto.Cell
		for _, c := range cells {
			if i == len(use.Fields)-1 {
				field.locs = s.Locs(field.locs, c, s.Push(sel, 0))
			}
			if child := s.Child(c, sel); child != 0 {
				field.links, next = append(field.links, child), append(next, s.Content(child)...)
			}
		}
		cells = slices.DeleteFunc(next, isPooled)
	}
	if use.Form == model.Stdin {
		return field // askLater reads the stream
	}
	for _, c := range cells {
		field.locs = s.Pointers(s.Locs(field.locs, c, 0), c)
	}
	return field
}

// aliasStores returns what a use reads of the stores to a field that no sink has seen.
func (s *solver) aliasStores(use pointsto.Point, holder pointsto.Cell, field usedField, lent map[pointsto.Cell][]pointsto.Point) []flow.Node {
	stores := map[pointsto.Point]bool{}
	for _, loc := range field.locs {
		// A store to the whole holder only copies another.
		for c := loc.Cell; c != 0 && c != holder; c, _ = s.Parent(c) {
			for _, store := range s.Stores(c) {
				if instrAt(store).Op == ir.Store && !s.Spills(store, c) && !s.isSink(store) {
					stores[store] = true
				}
			}
		}
	}
	seenAt := func(at pointsto.Point, locs []flow.Loc, v link.Value) {
		for _, n := range s.storesBefore(at, locs, at.In.Func.Base(v)) {
			delete(stores, s.pointAt(n))
		}
	}
	links := slices.Clone(field.links)
	for i := 0; i < len(links) && len(stores) > 0; i++ {
		for _, sink := range lent[links[i]] {
			seenAt(sink, field.locs, instrAt(sink).Held)
		}
		// What a map, a slice or a URL holds when the program assigns it to the field is reported there.
		for _, set := range s.Stores(links[i]) {
			if instr := instrAt(set); instr.Op == ir.Store && instr.Text == "" {
				seenAt(set, s.within(field.locs, s.PointsTo(set.In, instr.Args[1])), instr.Args[1])
			}
		}
		for _, origin := range s.Origins(links[i]) {
			if !slices.Contains(links, origin) {
				links = append(links, origin)
			}
		}
	}
	if len(stores) == 0 {
		return nil
	}
	return slices.DeleteFunc(s.storesBefore(use, field.locs, instrAt(use).Args[0]), func(n flow.Node) bool { return !stores[s.pointAt(n)] })
}

// within returns the locations that lie in the objects of some cells.
func (s *solver) within(locs []flow.Loc, cells []pointsto.Cell) []flow.Loc {
	return slices.DeleteFunc(slices.Clone(locs), func(loc flow.Loc) bool {
		return !slices.ContainsFunc(cells, func(c pointsto.Cell) bool { return s.Object(c) == s.Object(loc.Cell) })
	})
}

// isSink reports whether a store is part of a statement or a call that is a sink already.
func (s *solver) isSink(store pointsto.Point) bool {
	return slices.ContainsFunc(store.In.Func.Marks, func(v link.Value) bool {
		sink := &store.In.Func.Instrs[v]
		return sink.Op == link.Sink && sink.Pos == instrAt(store).Pos && s.checks.Holds(store.In, sink.When)
	})
}

// storesBefore returns the nodes of the stores whose data some memory can hold at a point.
func (s *solver) storesBefore(at pointsto.Point, locs []flow.Loc, via link.Value) (stores []flow.Node) {
	var reads []flow.Edge
	for _, loc := range locs {
		reads = s.Read(reads, at.In, loc, at.At, via)
	}
	seen := s.Searches.Start()
	defer s.Searches.End(seen)
	var visit func([]flow.Edge)
	visit = func(edges []flow.Edge) {
		for _, e := range edges {
			switch kind := s.Key(e.To).Kind; {
			case !seen.Add(e.To):
			case kind == flow.Stored:
				stores = append(stores, e.To)
			case kind.IsMemory() || kind == flow.Shared:
				visit(s.Inputs(e.To))
			}
		}
	}
	visit(reads)
	return stores
}

// examineAlias is examine, for what a store leaves in a field.
func (s *solver) examineAlias(all sites, use pointsto.Point, field usedField, stored flow.Node, w want) {
	store := s.pointAt(stored)
	if s.NeverRuns(store.In, store.At) || s.Settled != nil && store.In.Func.Own && s.Settled(positionOf(store), w.rule) {
		return
	}
	if s.Audit {
		w.flags |= curious
	}
	m, v, locs := s.origin(w), instrAt(store).Args[1], field.locs
	if m.scope = s.checks.At(store.In, store.At); !s.clear(&m, s.checks.Ambient(store.In), nil) {
		return
	}
	if s.except(&m, store.In.Func, instrAt(store)); s.Key(stored).Path != 0 {
		s.arrive(m, stored)
	} else {
		s.arrive(m, s.DeepOf(store.In, v, store.At))
		locs = slices.Concat(locs, s.locsBehind(s.PointsTo(store.In, v), instrAt(store).Type))
	}
	if s.tabulate(); !s.states.At(m.from).live() {
		return
	}
	var found explored
	if w.flags &^= curious; !s.finds(s.askUse(use, locs, w)) {
		w.flags |= curious
		if found = s.explore(s.askUse(use, locs, w)); len(found.sources) == 0 {
			return // the store is tainted only where it writes something else
		}
	}
	s.fileSearch(all, store, cmp.Or(instrAt(store).Text, instrAt(use).Text), w, start{id: m.from}, found.labels, len(found.sources) > 0)
}
