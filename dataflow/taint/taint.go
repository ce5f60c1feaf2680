// Package taint searches from each sink for the untrusted data that reaches it.
//
// It is an IFDS tabulation over the value-flow graph, run backward: far less
// data reaches sinks than sources reach, and a search that starts from a sink
// always knows which part of a value, and which harm, it is asking about.
//
// A state is a node, a want (the hazards that are still open), the checks that
// the run goes on to pass in the same instance, and a context. In the root
// context a search may leave an instance for any caller. In the context of a
// callee's result it may not: reaching the callee's entry makes a summary,
// which takes each waiting caller to its own argument (P6). States are shared
// by all sinks, and their edges are kept, so that a finding is plain
// reachability and its witness a shortest path.
//
// Behind shared memory lies most of a program's data, so that is searched only
// once, with a general want for every hazard. The edge into it keeps the want
// that it stands for, which is put back together when paths are read off.
package taint

import (
	"errors"
	"slices"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// Options say how much to find out.
type Options struct {
	// Audit asks for a review of every sink, which costs more.
	Audit bool
	// Settled, if set, names the findings that are known already. They are not
	// searched for again, and the flows that the policy allows are not counted.
	Settled func(finding.Position, sinks.Rule) bool
}

type solver struct {
	*flow.Graph
	shapes *shape.Table
	checks *check.Checker
	policy *model.Policy
	Options
	// general holds the hazards of a general want, and kinds the sources of any rule.
	general model.Hazards
	kinds   sources.Kinds

	states []state
	preds  []pred
	// room is where the edges of the next states to be expanded go.
	room []edge
	// latest holds, by node, the last of its first few states, and ids the states beyond those.
	latest []stateID
	ids    map[stateKey]stateID
	scoped map[flow.Node]int
	asked  map[want]int
	// summarised counts, by function, the states that serve a summary.
	summarised map[*link.Func]int
	done       stateID
	contexts   map[stateID]*context
	// lapses holds what to do when a search for a check's clean data finds a source.
	lapses  map[stateID]func()
	retries []func()
	// guards holds what labels stand for. Label 0 is none.
	guards []guard
	labels map[guard]label
	search
	index
	exceptions
}

// Solve returns the findings of a program.
func Solve(g *flow.Graph, policy *model.Policy, options Options) *finding.Result {
	shapes := shape.New(g)
	s := &solver{
		Graph: g, shapes: shapes, checks: check.New(g, shapes), policy: policy, Options: options,
		states: make([]state, 1, 1<<10), preds: make([]pred, 1), done: 1, ids: map[stateKey]stateID{}, scoped: map[flow.Node]int{}, contexts: map[stateID]*context{},
		asked: map[want]int{}, summarised: map[*link.Func]int{}, guards: make([]guard, 1), labels: map[guard]label{}, lapses: map[stateID]func(){},
	}
	for rule, kinds := range policy.Kinds {
		if kinds != 0 && sinks.Rule(rule) != sinks.ProtectedPath {
			s.general, s.kinds = s.general|model.HazardsOf(sinks.Of(sinks.Rule(rule)))&^(model.NeedsPerson|model.ExtendsHost), s.kinds|kinds
		}
	}
	g.ReadBack = s.readBack
	s.indexMarks()
	s.indexExceptions()
	return s.report()
}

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
	edges []edge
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
	onlyFiles
	anySource
)

func (st *state) live() bool { return st.reach != noSource }

type edge struct {
	to    stateID
	kind  edgeKind
	label label
	call  *pointsto.Call
	// held is the want that waits while a general one goes on, if any.
	held *want
}

type edgeKind uint8

const (
	stays   edgeKind = iota
	jumps            // through shared memory or a store
	enters           // a callee, by a result or its memory
	leaves           // for a caller
	crosses          // a call, by its summary
)

// A context holds the summary of one result of an instance.
type context struct {
	entries []stateID
	waiting []move
}

// A move is an edge on its way to a state.
type move struct {
	from    stateID
	context stateID
	want    want
	scope   *check.Scope
	// lapsed is set when checks that depend on clean data do not count.
	lapsed bool
	edge
}

// find returns a state, or 0, and whether its node has too many to be listed.
func (s *solver) find(key stateKey) (id stateID, crowded bool) {
	if short := int(key.node) + 1 - len(s.latest); short > 0 {
		s.latest = append(s.latest, make([]stateID, short)...)
	}
	listed := 0
	for id = s.latest[key.node]; id != 0; id, listed = s.states[id].sibling, listed+1 {
		if st := &s.states[id]; st.want == key.want && st.scope == key.scope && (st.context == key.context || st.context == id && key.context == opens) {
			return id, false
		}
	}
	if listed < mostListed {
		return 0, false
	}
	return s.ids[key], true
}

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
		if len(s.states) == mostStates {
			panic(link.Failure{Err: errTooLarge})
		}
		if id = stateID(len(s.states)); key.want.rule != 0 {
			s.asked[key.want]++
		}
		if key.context != root {
			s.summarised[s.Instance(key.node).Func]++
		}
		st := state{stateKey: key}
		if crowded {
			s.ids[key] = id
		} else {
			st.sibling, s.latest[key.node] = s.latest[key.node], id
		}
		if key.context == opens {
			st.context, s.contexts[id] = id, &context{}
		}
		s.states = append(roomy.For(s.states, 1), st)
	}
	return id
}

// origin returns a state with no node, from which a search can start.
func (s *solver) origin(w want) move {
	s.states = append(s.states, state{})
	return move{from: stateID(len(s.states) - 1), want: w}
}

// connect ends a move at a node.
func (s *solver) connect(m move, to flow.Node) stateID {
	count := len(s.states)
	m.to = s.state(stateKey{to, m.context, m.want, m.scope})
	from, target := &s.states[m.from], &s.states[m.to]
	if from.edges = append(from.edges, m.edge); len(s.states) > count && m.kind != enters {
		target.label = max(from.label, m.label)
	}
	if target.reach != anySource {
		s.preds, target.preds = append(roomy.For(s.preds, 1), pred{m.from, target.preds}), int32(len(s.preds))
	}
	s.enliven(m.from, target.reach)
	return m.to
}

// enliven raises the reach of a state, and of all that lead to it.
func (s *solver) enliven(id stateID, to reach) {
	if s.states[id].reach >= to {
		return
	}
	for work := []stateID{id}; len(work) > 0; {
		id := work[len(work)-1]
		st := &s.states[id]
		if work = work[:len(work)-1]; st.reach >= to {
			continue
		}
		if st.node == 0 && !st.live() && s.lapses[id] != nil {
			s.retries = append(s.retries, s.lapses[id])
		}
		st.reach = to
		for p := st.preds; p != 0; p = s.preds[p].next {
			work = append(work, s.preds[p].from)
		}
	}
}

// tabulate expands every new state.
func (s *solver) tabulate() {
	for {
		for ; int(s.done) < len(s.states); s.done++ {
			if s.states[s.done].node != 0 {
				s.expandInRoom(s.done)
			}
		}
		if len(s.retries) == 0 {
			return
		}
		retry := s.retries[0]
		s.retries = s.retries[1:]
		retry()
	}
}

// expandInRoom spares most states an allocation for their edges.
func (s *solver) expandInRoom(id stateID) {
	const few, many = 16, 1024
	if cap(s.room) < few {
		s.room = make([]edge, 0, many)
	}
	s.states[id].edges = s.room
	s.expand(id)
	edges := s.states[id].edges
	if s.states[id].edges = slices.Clip(edges); len(edges) <= cap(s.room) {
		s.room = edges[len(edges):]
	}
}

func (s *solver) expand(id stateID) {
	st := s.states[id].stateKey
	m := move{from: id, context: st.context, want: st.want, scope: st.scope}
	if s.IsEntry(st.node) {
		if st.context == root {
			for _, call := range s.Instance(st.node).Callers {
				m.kind, m.call, m.scope = leaves, call, nil
				s.leave(m, id)
			}
			return
		}
		c := s.contexts[st.context]
		c.entries = append(c.entries, id)
		for _, waiting := range c.waiting {
			s.leave(waiting, id)
		}
		return
	}
	if instr := s.Instr(st.node); instr != nil && (instr.Op == link.Source || instr.Op == link.Get) {
		s.fromOutside(m, st.node)
		return
	}
	for _, e := range s.Edges(st.node) {
		s.follow(m, st.node, e)
	}
	if st.want.hazards == model.Decides {
		for _, e := range s.Deciders(st.node) {
			s.follow(m, st.node, e)
		}
	}
}
