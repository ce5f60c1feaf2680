package taint

import "github.com/taintvet/taintvet/dataflow/pointsto"

// An edge leads from a state to one that its data is made from.
type edge struct {
	to   stateID
	call *pointsto.Call
	transit
}

// A transit is what an edge means for a path.
type transit struct {
	kind  edgeKind
	label label
	// held is the want that waits while a general one goes on, or the ratings that a rule's own has left behind, if any.
	held *want
}

type edgeKind uint8

const (
	begins edgeKind = iota // no edge: a path starts here
	stays
	jumps   // through shared memory or a store
	enters  // a callee, by a result or its memory
	leaves  // for a caller
	crosses // a call, by its summary
)

// An arc is an edge as a state keeps it, small and free of pointers: a large program has many millions.
type arc struct {
	to      stateID
	call    pointsto.CallID
	transit transitID
}

// A transitID is the kind of a transit that has no more to it, and otherwise a greater number.
type transitID int32

func (a arc) isPlain() bool { return a.transit <= transitID(crosses) }

type transits struct {
	byID []transit
	ids  map[transit]transitID
}

func newTransits() transits {
	t := transits{ids: map[transit]transitID{}}
	for kind := range crosses + 1 {
		t.byID = append(t.byID, transit{kind: kind})
	}
	return t
}

func (s *solver) pack(e edge) arc {
	a := arc{to: e.to, transit: transitID(e.kind)}
	if e.call != nil {
		a.call = e.call.ID
	}
	if t := &s.transits; e.label != 0 || e.held != nil {
		if a.transit = t.ids[e.transit]; a.transit == 0 {
			a.transit, t.byID = transitID(len(t.byID)), append(t.byID, e.transit)
			t.ids[e.transit] = a.transit
		}
	}
	return a
}

func (s *solver) unpack(a arc) edge { return edge{a.to, s.Call(a.call), s.transits.byID[a.transit]} }
