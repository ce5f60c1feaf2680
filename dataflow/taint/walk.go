package taint

import (
	"cmp"
	"slices"

	"github.com/taintvet/taintvet/sources"
)

// search holds the latest breadth-first search over live states.
type search struct {
	visits []step
	// held lists the wants that steps hold. The first is none.
	held []*want
	// seen holds the round in which each state was last visited, by the want that was held.
	round int32
	seen  map[want][]int32
	// Once all states are known, next[first[i]:first[i+1]] holds the live states
	// that state i leads to, if no edge of it and no source needs a closer look.
	first []int32
	next  []stateID
}

// A visit is a state, as one path has come to it.
type visit struct {
	id stateID
	// held is the want that the state's stands for, if that is general.
	held *want
	from visitID
	by   *edge
}

// A step is a visit, kept small: a large program takes many millions.
type step struct {
	id   stateID
	from visitID
	held int32
}

func (s *solver) visit(i visitID) visit {
	st := s.visits[i]
	v := visit{id: st.id, held: s.held[st.held], from: st.from}
	if st.from != noVisit {
		before := s.visits[st.from]
		edges := s.states[before.id].edges
		v.by = &edges[slices.IndexFunc(edges, func(e edge) bool {
			held, ok := hold(s.held[before.held], e.held)
			return e.to == st.id && ok && (held == v.held || held != nil && v.held != nil && *held == *v.held)
		})]
	}
	return v
}

// freeze prepares for many searches of states that no longer change.
func (s *solver) freeze() {
	s.first = make([]int32, len(s.states)+1)
	for i := range s.states {
		st := &s.states[i]
		st.edges = slices.DeleteFunc(st.edges, func(e edge) bool { return !s.states[e.to].live })
		if !st.source && !slices.ContainsFunc(st.edges, func(e edge) bool { return e.label != 0 || e.held != nil }) {
			for _, e := range st.edges {
				s.next = append(s.next, e.to)
			}
		}
		s.first[i+1] = int32(len(s.next))
	}
}

type visitID int32

const noVisit visitID = -1

// A start is a state from which a search sets out.
type start struct {
	id   stateID
	held *want
	// label is that of a guard on the way there.
	label label
}

// A reached is a source that a search has found.
type reached struct {
	visit visitID
	kind  sources.Kind
	want
}

// explored is what a search has found, nearest first.
type explored struct {
	sources []reached
	labels  []label
}

func (e explored) having(test func(want) bool) []reached {
	return slices.DeleteFunc(slices.Clone(e.sources), func(r reached) bool { return !test(r.want) })
}

// wantAt returns what a visit asks of its state.
func (s *solver) wantAt(v visit) want {
	if v.held == nil {
		return s.states[v.id].want
	}
	return v.held.then(s.states[v.id].want)
}

// walk visits the live states that some lead to, breadth first. It goes on
// from a state if goOn, if given, returns true.
func (s *solver) walk(starts []start, goOn func(visitID) bool) (found explored) {
	s.round, s.visits, s.held = s.round+1, s.visits[:0], []*want{nil}
	seen, labelled := [][]int32{s.seenFor(nil)}, map[label]bool{0: true}
	layerOf := func(held *want) int32 {
		i := slices.IndexFunc(s.held, func(w *want) bool { return w == held || w != nil && held != nil && *w == *held })
		if i < 0 {
			i, s.held, seen = len(s.held), append(s.held, held), append(seen, s.seenFor(held))
		}
		return int32(i)
	}
	reach := func(to step) {
		if marks := seen[to.held]; marks[to.id] != s.round {
			marks[to.id], s.visits = s.round, append(s.visits, to)
		}
	}
	note := func(l label, held *want) {
		if !labelled[l] && (held == nil || held.hazards&s.guards[l].hazards != 0 && !held.has(guarded)) {
			labelled[l], found.labels = true, append(found.labels, l)
		}
	}
	for _, first := range starts {
		reach(step{first.id, noVisit, layerOf(first.held)})
		note(first.label, nil)
	}
	for i := visitID(0); int(i) < len(s.visits); i++ {
		at := s.visits[i]
		if s.first != nil && s.first[at.id] < s.first[at.id+1] {
			for _, to := range s.next[s.first[at.id]:s.first[at.id+1]] {
				reach(step{to, i, at.held})
			}
			continue
		}
		if r, ok := s.sourceAt(i); ok {
			found.sources = append(found.sources, r)
		}
		if goOn != nil && !goOn(i) {
			continue
		}
		for _, e := range s.states[at.id].edges {
			if s.first == nil && !s.states[e.to].live {
				continue
			}
			if e.label != 0 {
				note(e.label, s.held[at.held])
			}
			if held, ok := hold(s.held[at.held], e.held); ok && held == s.held[at.held] {
				reach(step{e.to, i, at.held})
			} else if ok {
				reach(step{e.to, i, layerOf(held)})
			}
		}
	}
	return found
}

// sourceAt returns the source that a visit has come to, if its rule counts it.
func (s *solver) sourceAt(i visitID) (reached, bool) {
	st := &s.states[s.visits[i].id]
	if !st.source {
		return reached{}, false
	}
	w, kind := s.wantAt(visit{id: s.visits[i].id, held: s.held[s.visits[i].held]}), s.Instr(st.node).Kind
	return reached{i, kind, w}, s.policy.Kinds[w.rule].Has(kind) && (w.has(curious) || !w.has(guarded))
}

// hold returns the want that is held after an edge, and whether it is still worth asking.
func hold(before, edge *want) (*want, bool) {
	if before == nil || edge == nil {
		return cmp.Or(before, edge), true
	}
	if after := before.then(*edge); after != *before {
		return &after, after.has(curious) || !after.has(guarded)
	}
	return before, true
}

func (s *solver) seenFor(held *want) []int32 {
	var key want
	if held != nil {
		key = *held
	}
	if s.seen == nil {
		s.seen = map[want][]int32{}
	}
	if short := len(s.states) - len(s.seen[key]); short > 0 {
		s.seen[key] = append(s.seen[key], make([]int32, short)...)
	}
	return s.seen[key]
}

func (s *solver) explore(starts ...start) explored { return s.walk(starts, nil) }

// witness returns the latest search's path to a visit, from there on, as the data goes.
func (s *solver) witness(id visitID) (path []visit) {
	for ; id != noVisit; id = s.visits[id].from {
		path = append(path, s.visit(id))
	}
	return path
}
