package taint

import (
	"errors"
	"hash/maphash"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/sinks"
)

type stateID int32

const (
	// mostListed is how many states of a node are quicker to scan than to hash.
	mostListed = 3
	// mostScopes bounds the states of one node that remember later checks.
	mostScopes = 128
	// mostAsked bounds the states of one rule's want, past which it is widened at shared memory.
	mostAsked = 8192
	// mostSummarised bounds the states for the summaries of a dependency's function; a
	// first-party one gets more. Past it, its callers are not told apart.
	mostSummarised = 4096
	// mostStates is far more than any program that was tried needs, and about 10 GB.
	mostStates = 12_000_000
)

var errTooLarge = errors.New("the flows of this program are too many to follow in one run; name fewer packages, such as one command at a time")

// The root context, and the one that stands for a state's own.
const (
	root  stateID = 0
	opens stateID = -1
)

type stateKey struct {
	node    flow.Node
	context stateID
	want    want
	scope   *check.Scope
}

type state struct {
	stateKey
	arcs []arc
	// preds is the latest of the links to it that were made while its reach could grow.
	preds int32
	// sibling is the state that was made before it, for the same node.
	sibling stateID
	source  bool
	reach   reach
	// label is that of the first guard on the way here, within the context.
	label label
}

// A pred is a state that leads to another, in a list that ends at 0.
type pred struct {
	from stateID
	next int32
}

// A reach says which sources a state leads to.
type reach uint8

const (
	noSource reach = iota
	// lesserSource is a file, which must have been planted, or data that a filter has made harmless.
	lesserSource
	anySource
)

func (st *state) live() bool { return st.reach != noSource }

// find returns a state, or 0, and whether its node has too many to be listed.
func (s *solver) find(key stateKey) (id stateID, crowded bool) {
	listed := 0
	for id = *s.latest.Reach(key.node); id != 0; id, listed = s.states.At(id).sibling, listed+1 {
		if s.isState(id, key) {
			return id, false
		}
	}
	if listed < mostListed {
		return 0, false
	}
	return s.ids.Find(key.hash(), func(id stateID) bool { return s.states.At(id).node == key.node && s.isState(id, key) }), true
}

// isState reports whether a state of a key's node is the key's.
func (s *solver) isState(id stateID, key stateKey) bool {
	st := s.states.At(id)
	return st.want == key.want && st.scope == key.scope && (st.context == key.context || st.context == id && key.context == opens)
}

var seed = maphash.MakeSeed()

func (k stateKey) hash() roomy.Hash { return roomy.Hash(maphash.Comparable(seed, k)) }

func (s *solver) state(key stateKey) stateID {
	id, crowded := s.find(key)
	if id == 0 && key.scope != nil {
		// Forgetting checks can only add flows.
		if s.scoped[key.node]++; s.scoped[key.node] > mostScopes || s.IsCoarse(key.node) && s.scoped[key.node] > 2 {
			key.scope = nil
			id, crowded = s.find(key)
		}
	}
	if id == 0 {
		if s.states.Len() == mostStates {
			panic(link.Failure{Err: errTooLarge})
		}
		if id = s.states.Len(); key.want.rule != 0 {
			s.asked[key.want]++
		}
		if key.context != root {
			s.summarised[s.Instance(key.node).Func]++
		}
		st := state{stateKey: key}
		if crowded {
			s.ids.Add(key.hash(), id)
		} else {
			latest := s.latest.At(key.node)
			st.sibling, *latest = *latest, id
		}
		if key.context == opens {
			st.context, s.contexts[id] = id, &context{}
		}
		s.states.Add(st)
	}
	return id
}

// origin returns a state with no node, from which a search can start.
func (s *solver) origin(w want) move {
	return move{from: s.states.Grow(1), want: w, kind: stays}
}

// connect ends a move at a node.
func (s *solver) connect(m move, to flow.Node) stateID {
	count := s.states.Len()
	if m.want.rule == sinks.SideEffect {
		m.want.simplifyEffect()
	}
	m.to = s.state(stateKey{to, m.context, m.want, m.scope})
	from, target := s.states.At(m.from), s.states.At(m.to)
	if from.arcs = append(from.arcs, s.pack(m.edge)); s.states.Len() > count && m.kind != enters {
		target.label = max(from.label, m.label)
	}
	if target.reach != anySource {
		target.preds = s.preds.Add(pred{m.from, target.preds})
	}
	s.enliven(m.from, target.reach)
	return m.to
}

// enliven raises the reach of a state, and of all that lead to it.
func (s *solver) enliven(id stateID, to reach) {
	if s.states.At(id).reach >= to {
		return
	}
	for work := []stateID{id}; len(work) > 0; {
		id := work[len(work)-1]
		st := s.states.At(id)
		if work = work[:len(work)-1]; st.reach >= to {
			continue
		}
		if st.node == 0 && !st.live() && s.lapses[id] != nil {
			s.retries = append(s.retries, s.lapses[id])
		}
		st.reach = to
		for p := st.preds; p != 0; p = s.preds.At(p).next {
			work = append(work, s.preds.At(p).from)
		}
	}
}
