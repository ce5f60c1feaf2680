package taint

import "slices"

// shortcuts serve the many searches of states that no longer change. A state is plain
// if neither a source nor any of its edges needs a closer look. One with a single edge
// is passed over, and most come to that once only the shortest of parallel ways is kept.
type shortcuts struct {
	// plain says, by state, which hops stand for its edges, if it is plain.
	plain []span
	hops  []hop
}

type span struct{ start, count int32 }

// A hop is an edge, and the chain of states after it that are passed over.
type hop struct {
	to     stateID
	length int32
}

func (s *shortcuts) hopsOf(id stateID) []hop { return s.hops[s.plain[id].start:][:s.plain[id].count] }

// freeze drops the states that lead to no source, and finds the shortcuts.
func (s *solver) freeze() {
	s.plain = make([]span, s.states.Len())
	live := s.newStateSet()
	edges := 0
	for id := range s.states.Len() {
		if st := s.states.At(id); st.live() {
			live.add(id)
			edges += len(st.arcs)
		}
	}
	s.hops = make([]hop, 0, edges)
	for id := range s.states.Len() {
		st := s.states.At(id)
		if !st.live() {
			st.arcs = nil
			continue
		}
		st.arcs = slices.DeleteFunc(st.arcs, func(a arc) bool { return !live.has(a.to) })
		if !st.source && !slices.ContainsFunc(st.arcs, func(a arc) bool { return !a.isPlain() }) {
			s.plain[id] = span{int32(len(s.hops)), int32(len(st.arcs))}
			for _, a := range st.arcs {
				s.hops = append(s.hops, hop{a.to, 1})
			}
		}
	}
	places := make([]int32, s.states.Len())
	// A chain tends to run from earlier states to later ones, whose hops are then whole.
	for id := s.states.Len() - 1; id > 0; id-- {
		if s.plain[id].count > 0 {
			s.shorten(id, places)
		}
	}
}

// shorten takes a state's hops as far as they go, and keeps the shortest to each other state.
// places is scratch space for where among them a state is.
func (s *solver) shorten(id stateID, places []int32) {
	hops, kept := s.hopsOf(id), int32(0)
	keep := func(i int, h hop, place int32) {
		if hops[place] = h; int(place) != i {
			arcs := s.states.At(id).arcs
			arcs[place] = arcs[i]
		}
	}
	for i, h := range hops {
		for h.to != id && s.plain[h.to].count == 1 {
			on := s.hops[s.plain[h.to].start]
			h = hop{on.to, h.length + on.length}
		}
		switch place := places[h.to]; {
		case h.to == id:
		case place >= kept || hops[place].to != h.to:
			places[h.to], kept = kept, kept+1
			keep(i, h, kept-1)
		case h.length < hops[place].length:
			keep(i, h, place)
		}
	}
	if kept < s.plain[id].count {
		s.plain[id].count, s.states.At(id).arcs = kept, s.states.At(id).arcs[:kept]
	}
}
