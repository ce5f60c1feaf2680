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
	"slices"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/link"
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

	states   roomy.Table[stateID, state]
	preds    roomy.Table[int32, pred]
	transits transits
	// room is where the arcs of the next states to be expanded go.
	room []arc
	// latest holds, by node, the last of its first few states, and ids the states beyond those.
	latest   roomy.Table[flow.Node, stateID]
	ids      roomy.Index[stateID]
	scoped   map[flow.Node]int
	asked    map[want]int
	interned map[want]*want
	// summarised counts, by function, the states that serve a summary.
	summarised map[*link.Func]int
	done       stateID
	contexts   map[stateID]*context
	// lapses holds what to do when a search for a check's clean data finds a source.
	lapses  map[stateID]func()
	retries []func()
	// bypasses holds the sources that can set each read of one.
	bypasses map[flow.Node]reach
	// guards holds what labels stand for. Label 0 is none.
	guards              []guard
	labels              map[guard]label
	sequels             sequels
	ofData, ofDecisions dryness
	search
	shortcuts
	core
	index
	exceptions
}

// Solve returns the findings of a program.
func Solve(g *flow.Graph, policy *model.Policy, options Options) *finding.Result {
	shapes := shape.New(g)
	s := &solver{
		Graph: g, shapes: shapes, checks: check.New(g, shapes), policy: policy, Options: options,
		done: 1, transits: newTransits(), scoped: map[flow.Node]int{}, contexts: map[stateID]*context{},
		asked: map[want]int{}, interned: map[want]*want{}, summarised: map[*link.Func]int{}, guards: make([]guard, 1), labels: map[guard]label{}, lapses: map[stateID]func(){},
	}
	for rule, kinds := range policy.Kinds {
		if kinds != 0 && sinks.Rule(rule) != sinks.ProtectedPath {
			s.general, s.kinds = s.general|model.HazardsOf(sinks.Of(sinks.Rule(rule)))&^(model.NeedsPerson|model.ExtendsHost), s.kinds|kinds
		}
	}
	s.ofData, s.ofDecisions = dryness{solver: s}, dryness{solver: s, decides: true}
	s.states.Grow(1)
	s.preds.Grow(1)
	g.ReadBack = s.readBack
	s.indexMarks()
	s.indexExceptions()
	s.judgeBypasses()
	return s.report()
}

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

// tabulate expands every new state.
func (s *solver) tabulate() {
	for {
		for ; s.done < s.states.Len(); s.done++ {
			if s.states.At(s.done).node != 0 {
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

// expandInRoom spares most states an allocation for their arcs.
func (s *solver) expandInRoom(id stateID) {
	const few, many = 16, 1024
	if cap(s.room) < few {
		s.room = make([]arc, 0, many)
	}
	s.states.At(id).arcs = s.room
	s.expand(id)
	arcs := s.states.At(id).arcs
	if s.states.At(id).arcs = slices.Clip(arcs); cap(arcs) == cap(s.room) {
		s.room = arcs[len(arcs):]
	}
}

func (s *solver) expand(id stateID) {
	st := s.states.At(id).stateKey
	m := move{from: id, context: st.context, want: st.want, scope: st.scope, kind: stays}
	if s.IsEntry(st.node) {
		if st.context == root {
			for _, call := range s.Instance(st.node).Callers {
				if m.kind, m.call, m.scope = leaves, call, nil; !s.NeverRuns(call.Caller, call.At) {
					s.leave(m, id)
				}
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
	if !s.waitsForWords(m, st.node) {
		s.followAll(m, st.node)
	}
}

func (s *solver) followAll(m move, from flow.Node) {
	edges := s.Edges(from)
	s.states.At(m.from).arcs = slices.Grow(s.states.At(m.from).arcs, len(edges))
	for _, e := range edges {
		s.follow(m, from, e)
	}
	if m.want.hazards == model.Decides {
		for _, e := range s.Deciders(from) {
			s.follow(m, from, e)
		}
	}
}
