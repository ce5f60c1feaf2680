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

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

type solver struct {
	*flow.Graph
	shapes *shape.Table
	checks *check.Checker
	policy *model.Policy
	audit  bool
	// general holds the hazards of a general want, and kinds the sources of any rule.
	general model.Hazards
	kinds   sources.Kinds

	states   []state
	ids      map[stateKey]stateID
	scoped   map[flow.Node]int
	done     stateID
	contexts map[stateID]*context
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
func Solve(g *flow.Graph, policy *model.Policy, audit bool) *finding.Result {
	shapes := shape.New(g)
	s := &solver{
		Graph: g, shapes: shapes, checks: check.New(g, shapes), policy: policy, audit: audit,
		states: make([]state, 1, 1<<10), done: 1, ids: map[stateKey]stateID{}, scoped: map[flow.Node]int{}, contexts: map[stateID]*context{},
		guards: make([]guard, 1), labels: map[guard]label{}, lapses: map[stateID]func(){},
	}
	for rule, kinds := range policy.Kinds {
		if kinds != 0 && sinks.Rule(rule) != sinks.ProtectedPath {
			s.general, s.kinds = s.general|model.HazardsOf(sinks.Of(sinks.Rule(rule)))&^model.NeedsPerson, s.kinds|kinds
		}
	}
	s.indexMarks()
	s.indexExceptions()
	return s.report()
}

type stateID int32

const (
	// mostScopes bounds the states of one node that remember later checks.
	mostScopes = 128
	// mostStates is far more than any program that was tried needs, and about 4 GB.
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
	preds []stateID // until it is live
	// source is set at one, and live where one can be reached.
	source, live bool
	// label is that of the first guard on the way here, within the context.
	label label
}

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

func (s *solver) state(key stateKey) stateID {
	id := s.ids[key]
	if id == 0 && key.scope != nil {
		// Forgetting checks can only add flows.
		if s.scoped[key.node]++; s.scoped[key.node] > mostScopes {
			key.scope = nil
			id = s.ids[key]
		}
	}
	if id == 0 {
		if len(s.states) == mostStates {
			panic(link.Failure{Err: errTooLarge})
		}
		id = stateID(len(s.states))
		if s.ids[key] = id; key.context == opens {
			key.context, s.contexts[id] = id, &context{}
		}
		s.states = append(s.states, state{stateKey: key})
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
	if target.live {
		s.enliven(m.from)
	} else {
		target.preds = append(target.preds, m.from)
	}
	return m.to
}

func (s *solver) enliven(id stateID) {
	for work := []stateID{id}; len(work) > 0; {
		id := work[len(work)-1]
		if st := &s.states[id]; st.live {
			work = work[:len(work)-1]
		} else {
			if work = work[:len(work)-1]; st.node == 0 && s.lapses[id] != nil {
				s.retries = append(s.retries, s.lapses[id])
			}
			work, st.preds, st.live = append(work, st.preds...), nil, true
		}
	}
}

// tabulate expands every new state.
func (s *solver) tabulate() {
	for {
		for ; int(s.done) < len(s.states); s.done++ {
			if s.states[s.done].node != 0 {
				s.expand(s.done)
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

func (s *solver) follow(m move, from flow.Node, e flow.Edge) {
	if !s.transfer(&m, from, e) {
		return
	}
	k, in := s.Key(from), s.Instance(from)
	if (k.Kind == flow.Shared || k.Cell != 0 && s.Object(k.Cell).Shared()) && !s.Key(e.To).Kind.IsMemory() {
		if writer := s.Instance(e.To); writer != nil && !s.hide(&m, writer.Hides, writer.HiddenBy) {
			return
		}
	}
	switch e.Kind {
	case flow.Enters:
		s.enter(m, e)
		return
	case flow.Jumps:
		if to := s.Key(e.To); in != nil && to.Cell != 0 && to.Kind != flow.SharedRefs && m.want.heeds() {
			inherited := s.checks.Inherited(in, flow.Loc{Cell: to.Cell, Path: to.Path}, s.Place(from), m.scope)
			if inherited.Hazards != 0 && !s.clear(&m, inherited, func(m move) { s.jump(m, e.To) }) {
				return
			}
		}
		s.jump(m, e.To)
		return
	}
	if !m.want.heeds() {
		s.arrive(m, e.To)
		return
	}
	through := []link.Value{}
	switch f := in.Func; {
	case e.Kind == flow.Merge:
		block := f.BlockOf(e.At)
		pred := f.Blocks[block].Preds[e.Arg]
		if pred >= block {
			m.scope = nil // what was checked later is another turn's data
		}
		if m.scope, e.At = s.checks.Both(m.scope, s.checks.Into(in, block, e.Arg)), f.Last(pred); k.Via != link.None {
			through = append(through, k.Via)
		}
	case k.Kind == flow.Stored || k.Kind == flow.Returned || k.Kind == flow.Exit:
		m.scope, through = s.checks.Both(m.scope, s.checks.At(in, e.At)), f.Instrs[e.At].Args
	default:
		s.arrive(m, e.To)
		return
	}
	s.arriveAt(m, e, through)
}

// arriveAt is arrive, where new facts may cover memory that is reached through some values.
func (s *solver) arriveAt(m move, e flow.Edge, through []link.Value) {
	to := s.Key(e.To)
	if to.Kind.IsMemory() && m.scope != nil {
		c := m.scope.ClearsMemory(flow.Loc{Cell: to.Cell, Path: to.Path}, e.At, through, m.want.hazards)
		if c.Hazards != 0 && !s.clear(&m, c, func(m move) { s.arrive(m, e.To) }) {
			return
		}
	}
	s.arrive(m, e.To)
}

// arrive takes a move to a node, unless a check or an exception stops it there.
func (s *solver) arrive(m move, to flow.Node) {
	// Once a path is loose, nothing can end its host.
	if m.want.has(loose) && m.want.has(unfixed) || !s.admit(&m, to) {
		return
	}
	if c := m.scope.Clears(to, m.want.hazards); c.Hazards != 0 && !s.clear(&m, c, func(m move) { s.arrive(m, to) }) {
		return
	}
	if in := s.Instance(to); in != nil {
		s.except(&m, in.Func, s.Instr(to))
	}
	if m.scope = s.checks.Trim(m.scope, to, m.want.hazards); !m.want.heeds() {
		m.scope = nil
	}
	s.connect(m, to)
}

// jump goes on in the root context, with what holds where a node is made.
func (s *solver) jump(m move, to flow.Node) {
	if m.want.has(loose) && m.want.has(unfixed) {
		return
	}
	if m.kind, m.context, m.scope, m.call = jumps, root, nil, nil; !m.want.positional() && m.want.hazards&^s.general == 0 {
		if m.held != nil { // a second jump in one move
			m.want = m.held.then(m.want)
		}
		general := want{hazards: s.general, flags: loose | m.want.flags&curious}
		m.want.flags &^= raw
		if m.want.loosen(); m.want != general {
			m.held, m.want = new(m.want), general
		}
	}
	if kind := s.Key(to).Kind; (kind == flow.Value || kind == flow.Deep) && m.want.heeds() {
		m.scope = s.checks.At(s.Instance(to), s.Place(to))
	}
	s.arrive(m, to)
}

func (s *solver) enter(m move, e flow.Edge) {
	instr := e.Call.Instr()
	if !s.hide(&m, instr.Hides, instr.Origin) {
		return
	}
	s.except(&m, e.Call.Caller.Func, instr)
	m.call, m.lapsed = e.Call, false
	down := m
	down.kind, down.context, down.scope = enters, opens, nil
	c := s.contexts[s.connect(down, e.To)]
	m.kind = crosses
	c.waiting = append(c.waiting, m)
	for _, entry := range c.entries {
		s.leave(m, entry)
	}
}

// leave takes a move from a callee's entry to what its call supplies.
func (s *solver) leave(m move, entry stateID) {
	st, instr, caller := s.states[entry], m.call.Instr(), m.call.Caller
	if m.want = st.want; m.kind == crosses {
		m.label = max(m.label, st.label)
	} else if m.want.hazards &^= instr.Clears; m.want.hazards == 0 {
		return // the finding stands at this call
	}
	s.except(&m, caller.Func, instr)
	if m.want.heeds() {
		m.scope = s.checks.Both(m.scope, s.checks.Lift(st.scope, m.call))
	} else if m.want.hazards == model.Decides && s.Key(st.node).Kind == flow.Control && s.checks.Asks(caller) {
		if !s.clear(&m, s.checks.At(caller, m.call.At).Everything(model.Decides), nil) {
			return
		}
	}
	for _, e := range s.Leave(st.node, m.call) {
		if e.At = m.call.At; instr.Flags&ir.Deferred != 0 && s.Key(e.To).Kind.IsMemory() {
			e.At = s.Place(e.To) + 1 // it runs later, on what is there by then
		}
		s.arriveAt(m, e, instr.Args)
	}
}

// clear applies what checks have proved, and reports whether the move goes on.
// A check that needs other data to be clean lapses if that turns out to have a
// source; the move is then made again without it.
func (s *solver) clear(m *move, c check.Clearance, again func(move)) bool {
	if c.Hazards&m.want.hazards == 0 || m.want.has(guarded) || m.lapsed && len(c.Unless) > 0 {
		return true
	}
	if len(c.Unless) > 0 {
		retry, needs := *m, s.origin(want{hazards: s.general, flags: loose})
		retry.lapsed = true
		s.lapses[needs.from] = func() {
			if s.onlyFiles(needs.from) {
				retry.want.flags |= minor // it takes a planted file as well (K7)
			}
			again(retry)
		}
		for _, n := range c.Unless {
			s.jump(needs, n)
		}
	}
	return s.reduce(m, c.Hazards, guard{at: c.By})
}

// hide applies a trusted function or field.
func (s *solver) hide(m *move, hazards model.Hazards, by model.Origin) bool {
	return hazards == 0 || s.reduce(m, hazards, guard{origin: by})
}

// reduce takes hazards from a move's want. When none is left the move ends,
// unless the search is to find out what the guard stops.
func (s *solver) reduce(m *move, hazards model.Hazards, by guard) bool {
	if m.want.rule == 0 && hazards&model.IsParent == 0 {
		hazards &^= model.Escapes // it is not known whether ".." would do harm
	}
	switch by.hazards = hazards; {
	case m.want.has(guarded) || m.want.hazards&hazards == 0:
	case m.want.hazards&^hazards != 0:
		if m.want.hazards &^= hazards; m.want.rule == 0 && m.want.has(curious) {
			m.label = s.labelOf(by)
		}
	case m.want.has(curious):
		m.want.flags, m.label = m.want.flags|guarded, s.labelOf(by)
	default:
		return false
	}
	return true
}

// A guard is a check or a proof at some point, or else an exception.
type guard struct {
	at      pointsto.Point
	origin  model.Origin
	hazards model.Hazards
}

type label int32

func (s *solver) labelOf(g guard) label {
	if s.labels[g] == 0 {
		s.labels[g], s.guards = label(len(s.guards)), append(s.guards, g)
	}
	return s.labels[g]
}
