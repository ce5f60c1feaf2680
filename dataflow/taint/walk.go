package taint

import (
	"iter"
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/sources"
)

// search holds the latest search over live states, which goes nearest first.
type search struct {
	visits []step
	// later holds, by their distance, the steps that are yet to be taken.
	later   []stepList
	planned roomy.Table[int32, plannedStep]
	// chain, way and legs are the scratch space of paths.
	chain, way []visit
	legs       []leg
	// readers holds, by visit, those of a search from a sink in a dependency.
	readers []reader
	// held lists the wants that steps hold. The first is none.
	held []*want
	// seen holds, by the index of a want, the states that were visited holding it or one that covers it.
	seen []stateSet
	// widely is set if they hold more than the visits.
	widely bool
}

// A visit is a state, as one path has come to it.
type visit struct {
	id stateID
	// held is the want that the state's stands for, if that is general, or else its ratings.
	held *want
	by   edge
}

// A step is a visit, kept small: a large program takes many millions.
type step struct {
	id   stateID
	from visitID
	held int32
	// by is the index of the edge that was taken from there.
	by int32
}

// A stepList holds the ends of a list of planned steps, or zeros.
type stepList struct{ first, last int32 }

type plannedStep struct {
	step
	next int32
}

// visit returns a visit of a search that has passed over no state.
func (s *solver) visit(i visitID) visit {
	st := s.visits[i]
	v := visit{id: st.id, held: s.held[st.held]}
	if st.from != noVisit {
		v.by = s.unpack(s.states.At(s.visits[st.from].id).arcs[st.by])
	}
	return v
}

// path yields the latest search's way to a visit, from there on, as the data goes.
func (s *solver) path(id visitID) iter.Seq[visit] {
	return func(yield func(visit) bool) {
		for ; id != noVisit; id = s.visits[id].from {
			end, chain := s.visit(id), s.chain[:0]
			for end.by.kind != begins && end.by.to != end.id {
				chain, end.by = append(chain, visit{end.by.to, end.held, end.by}), s.unpack(s.states.At(end.by.to).arcs[0])
			}
			s.chain = append(chain, end)
			for _, v := range slices.Backward(s.chain) {
				if !yield(v) {
					return
				}
			}
		}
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
	node  flow.Node
	kind  sources.Kind
	// entry is set by a survey.
	entry *finding.Source
	want
}

// explored is what a search has found, nearest first.
type explored struct {
	sources []reached
	labels  []label
	// atCore holds the wants with which the search is known to come there.
	atCore []*want
	// ended is set if the last source has ended the search.
	ended bool
}

// wantAt returns what a visit asks of its state.
func (s *solver) wantAt(v visit) want {
	if v.held == nil {
		return s.states.At(v.id).want
	}
	return v.held.then(s.states.At(v.id).want)
}

// A walker is one search.
type walker struct {
	*solver
	course
	explored
	// weaker holds, for each want that is held, the indexes of those that it covers.
	weaker [][]int32
	// turns holds those that have been taken from each.
	turns    [][]turn
	labelled map[label]bool
	distance int32
}

// A course says how far a search goes. The zero one goes everywhere.
type course struct {
	// goOn says whether to go on from a visit. It may be given until the states are frozen.
	goOn func(visitID) bool
	// until says whether a source ends the search.
	until      func(reached) bool
	passesCore bool
}

// walk visits the live states that some lead to.
func (s *solver) walk(starts []start, c course) explored {
	for _, seen := range s.seen[:len(s.held)] {
		if s.widely || len(s.visits) > len(seen)/8 {
			clear(seen)
			continue
		}
		for _, at := range s.visits {
			seen[at.id/64] = 0
		}
	}
	s.visits, s.held, s.later, s.widely = s.visits[:0], []*want{nil}, s.later[:0], false
	s.planned.Reuse()
	s.planned.Add(plannedStep{})
	w := &walker{solver: s, course: c, weaker: [][]int32{{0}}, turns: make([][]turn, 1), labelled: map[label]bool{0: true}}
	s.makeRoom(0)
	for _, first := range starts {
		w.plan(step{first.id, noVisit, w.layerOf(first.held), 0}, 1)
		w.note(first.label, nil)
	}
	for w.distance = 1; int(w.distance) < len(s.later); w.distance++ {
		for i := s.later[w.distance].first; i != 0; i = s.planned.At(i).next {
			if at := s.planned.At(i).step; !w.seen[at.held].has(at.id) {
				for _, layer := range w.weaker[at.held] {
					w.seen[layer].add(at.id)
				}
				s.visits = append(s.visits, at)
				if w.leave(visitID(len(s.visits) - 1)); w.ended {
					return w.explored
				}
			}
		}
	}
	return w.explored
}

type stateSet []uint64

func (s *solver) newStateSet() stateSet { return make(stateSet, s.states.Len()/64+1) }

func (set stateSet) has(id stateID) bool { return set[uint32(id)/64]&(1<<(uint32(id)%64)) != 0 }

func (set stateSet) add(ids ...stateID) {
	for _, id := range ids {
		set[uint32(id)/64] |= 1 << (uint32(id) % 64)
	}
}

func (w *walker) plan(to step, length int32) {
	if w.seen[to.held].has(to.id) {
		return
	}
	for len(w.later) <= int(w.distance+length) {
		w.later = append(w.later, stepList{})
	}
	list, added := &w.later[w.distance+length], w.planned.Add(plannedStep{step: to})
	if list.first == 0 {
		list.first = added
	} else {
		w.planned.At(list.last).next = added
	}
	list.last = added
}

func (w *walker) leave(i visitID) {
	at := w.visits[i]
	if held := w.held[at.held]; w.passesCore && held != nil && w.upstream.has(at.id) && !slices.Contains(w.atCore, held) {
		w.passCore(held)
	}
	if w.plain != nil && w.plain[at.id].count > 0 {
		seen := w.seen[at.held]
		for by, h := range w.hopsOf(at.id) {
			if !seen.has(h.to) { // which spares most edges a call
				w.plan(step{h.to, i, at.held, int32(by)}, h.length)
			}
		}
		return
	}
	if r, ok := w.sourceAt(i); ok {
		w.sources, w.ended = append(w.sources, r), w.until != nil && w.until(r)
	}
	if w.goOn != nil && !w.goOn(i) {
		return
	}
	for by, a := range w.states.At(at.id).arcs {
		if w.plain == nil && !w.states.At(a.to).live() {
			continue
		}
		t := &w.transits.byID[a.transit]
		if t.label != 0 {
			w.note(t.label, w.held[at.held])
		}
		if t.held == nil {
			w.plan(step{a.to, i, at.held, int32(by)}, 1)
		} else if layer := w.layerAfter(at.held, t.held); layer != 0 {
			w.plan(step{a.to, i, layer, int32(by)}, 1)
		}
	}
}

// A turn says which layer an edge that holds a want leads to.
type turn struct {
	edge  *want
	layer int32
}

// layerAfter returns the index of the want that is held after an edge that holds one, or 0 if it is not worth asking.
func (w *walker) layerAfter(before int32, edge *want) (layer int32) {
	for _, t := range w.turns[before] {
		if t.edge == edge {
			return t.layer
		}
	}
	after := *edge
	if before != 0 {
		after = w.held[before].then(after)
	}
	if before == 0 || after == *w.held[before] || after.has(curious) || !after.has(guarded) {
		layer = w.layerOf(&after)
	}
	w.turns[before] = append(w.turns[before], turn{edge, layer})
	return layer
}

func (w *walker) layerOf(held *want) int32 {
	i := slices.IndexFunc(w.held, func(h *want) bool { return h == held || h != nil && held != nil && *h == *held })
	if i >= 0 {
		return int32(i)
	}
	layer := int32(len(w.held))
	w.makeRoom(layer)
	w.weaker, w.turns = append(w.weaker, []int32{layer}), append(w.turns, nil)
	for other := int32(1); other < layer; other++ {
		if w.held[other].covers(*held) {
			w.weaker[other] = append(w.weaker[other], layer)
		} else if held.covers(*w.held[other]) {
			w.weaker[layer] = append(w.weaker[layer], other)
		}
	}
	for _, at := range w.visits {
		if weaker := w.weaker[at.held]; weaker[len(weaker)-1] == layer {
			w.seen[layer].add(at.id)
		}
	}
	w.held = append(w.held, held)
	return layer
}

func (w *walker) note(l label, held *want) {
	if !w.labelled[l] && (held == nil || held.hazards&w.guards[l].hazards != 0 && !held.has(guarded)) {
		w.labelled[l], w.explored.labels = true, append(w.explored.labels, l)
	}
}

// sourceAt returns the source that a visit has come to, if its rule counts it.
func (s *solver) sourceAt(i visitID) (reached, bool) {
	st := s.states.At(s.visits[i].id)
	if !st.source {
		return reached{}, false
	}
	w, kind := s.wantAt(visit{id: s.visits[i].id, held: s.held[s.visits[i].held]}), s.Instr(st.node).Kind
	if kind == sources.Web && s.isIssued(st.node) {
		w.flags |= issued
	} else if kind == sources.File && w.has(runs) && s.isNamed(st.node) {
		w.flags |= named
	}
	return reached{visit: i, node: st.node, kind: kind, want: w}, s.policy.Kinds[w.rule].Has(kind) && (w.has(curious) || !w.has(guarded))
}

func (s *solver) makeRoom(layer int32) {
	if int(layer) == len(s.seen) {
		s.seen = append(s.seen, nil)
	}
	if short := int(s.states.Len())/64 + 1 - len(s.seen[layer]); short > 0 {
		s.seen[layer] = append(s.seen[layer], make([]uint64, short)...)
	}
}

func (s *solver) explore(starts ...start) explored { return s.walk(starts, course{}) }
