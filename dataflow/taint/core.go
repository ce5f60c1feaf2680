package taint

import (
	"iter"
	"math"
	"slices"
)

// In a large program, most sinks lead into one cycle of states: its config, its
// messages, its session. What lies beyond that core is surveyed once for each want.
type core struct {
	hub stateID
	// upstream holds the states that lead to the hub with the same want held.
	upstream stateSet
	beyond   map[want]*hinterland
	spare    search
	surveyed []reached
}

// A hinterland is what a search from the hub has found, and where it has been.
type hinterland struct {
	explored
	held []*want
	seen []stateSet
}

// smallestCore is the number of states below which sharing saves nothing.
const smallestCore = 64

// keeping yields the states that one leads to with the same want held.
func (s *solver) keeping(id stateID) iter.Seq[stateID] {
	return func(yield func(stateID) bool) {
		for _, h := range s.hopsOf(id) {
			if !yield(h.to) {
				return
			}
		}
		for i := 0; s.plain[id].count == 0 && i < len(s.states.At(id).arcs); i++ {
			if a := s.states.At(id).arcs[i]; s.transits.byID[a.transit].held == nil && !yield(a.to) {
				return
			}
		}
	}
}

// components returns the strongly connected components of the live states, each after those that it leads to, by Tarjan's algorithm.
func (s *solver) components() (list [][]stateID) {
	low := make([]int32, s.states.Len())
	var stack, done []stateID
	var visit func(stateID) int32
	visit = func(id stateID) int32 {
		if low[id] != 0 {
			return low[id]
		}
		top := len(stack)
		stack, low[id] = append(stack, id), int32(top+1)
		for to := range s.keeping(id) {
			low[id] = min(low[id], visit(to))
		}
		if int(low[id]) > top {
			done = append(done, stack[top:]...)
			for _, member := range stack[top:] {
				low[member] = math.MaxInt32
			}
			list, stack = append(list, done[len(done)-len(stack[top:]):]), stack[:top]
		}
		return low[id]
	}
	for id := range s.states.Len() {
		if s.plain[id].count > 1 && s.states.At(id).want.rule == 0 {
			visit(id)
		}
	}
	return list
}

// findCore takes the largest component of general states for the core.
func (s *solver) findCore() {
	s.core = core{upstream: s.newStateSet(), beyond: map[want]*hinterland{}}
	components, largest := s.components(), []stateID(nil)
	for _, c := range components {
		if len(c) > len(largest) && s.states.At(c[0]).want.rule == 0 {
			largest = c
		}
	}
	if len(largest) < smallestCore {
		return
	}
	s.hub = largest[0]
	s.upstream.add(s.hub)
	leadsUp := func(id stateID) bool {
		for to := range s.keeping(id) {
			if s.upstream.has(to) {
				return true
			}
		}
		return false
	}
	for _, c := range components {
		if slices.ContainsFunc(c, leadsUp) {
			s.upstream.add(c...)
		}
	}
}

// survey returns all the sources that a search leads to, with their entries. If it has
// come to the core, they are not nearest first, and their paths are gone. They last until the next survey.
func (s *solver) survey(starts []start) explored {
	found := s.withEntries(s.walk(starts, course{passesCore: true}))
	found.sources = append(s.surveyed[:0], found.sources...)
	for _, held := range found.atCore {
		beyond := s.hinterlandOf(*held)
		for _, r := range beyond.sources {
			r.flags |= held.flags & ratings
			found.sources = append(found.sources, r)
		}
		found.labels = append(found.labels, beyond.labels...)
	}
	s.surveyed = found.sources
	return found
}

// hinterlandOf may be called during another search.
func (s *solver) hinterlandOf(asked want) *hinterland {
	asked.flags &^= ratings // how a flow has been rated so far does not change where it leads
	if s.beyond[asked] == nil {
		outer := s.search
		s.search = s.spare
		h := &hinterland{explored: s.withEntries(s.explore(start{id: s.hub, held: &asked})), held: s.held}
		for _, seen := range s.seen[:len(s.held)] {
			h.seen = append(h.seen, slices.Clone(seen))
		}
		s.beyond[asked], s.spare, s.search = h, s.search, outer
	}
	return s.beyond[asked]
}

// passCore takes all that the hub leads to for seen, once a want is known to get there.
func (w *walker) passCore(held *want) {
	w.atCore, w.widely = append(w.atCore, held), true
	beyond := w.hinterlandOf(*held)
	for i := 1; i < len(beyond.held); i++ {
		rated := *beyond.held[i]
		rated.flags |= held.flags & ratings
		for _, layer := range w.weaker[w.layerOf(&rated)] {
			for k, word := range beyond.seen[i] {
				w.seen[layer][k] |= word
			}
		}
	}
}

func (s *solver) withEntries(found explored) explored {
	for i, r := range found.sources {
		found.sources[i].entry = s.entryAt(r.visit)
	}
	return found
}
