package taint

import (
	"cmp"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
)

func (s *solver) follow(m move, from flow.Node, e flow.Edge) {
	if !s.transfer(&m, from, e) || s.isFiltered(m.want, e) && !s.filter(&m, e.To) {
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
		if s.MixesObjects(from, e) {
			m.want.flags |= bulk
		}
		if in == nil {
			s.jump(m, e.To)
		} else {
			s.jumpFrom(m, pointsto.Point{In: in, At: s.Place(from)}, s.ViaOf(from), e.To)
		}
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
	case k.Kind == flow.After && k.Via != link.None && e.At == link.None && s.Key(e.To).Kind.IsMemory(): // what a write has left alone
		e.At, through = k.At, append(through, k.Via)
	default:
		s.arrive(m, e.To)
		return
	}
	s.arriveAt(m, e, check.Handover{Values: through})
}

// arriveAt is arrive, where new facts may cover memory that is reached through some values.
func (s *solver) arriveAt(m move, e flow.Edge, through check.Handover) {
	to := s.Key(e.To)
	if to.Kind.IsMemory() && m.scope != nil {
		c := m.scope.ClearsMemory(flow.Loc{Cell: to.Cell, Path: to.Path}, e.At, through, m.want.asks())
		if c.Hazards != 0 && !s.clear(&m, c, func(m move) { s.arrive(m, e.To) }) {
			return
		}
		m.want.screen(c.Screened)
	}
	s.arrive(m, e.To)
}

// arrive takes a move to a node, unless a check or an exception stops it there.
func (s *solver) arrive(m move, to flow.Node) {
	// Once a path is loose, nothing can end its host.
	if m.want.has(loose) && m.want.has(unfixed) || !s.admit(&m, to) {
		return
	}
	c := m.scope.Clears(to, m.want.asks())
	if c.Hazards != 0 && !s.clear(&m, c, func(m move) { s.arrive(m, to) }) {
		return
	}
	m.want.screen(c.Screened)
	if in := s.Instance(to); in != nil {
		if k := s.Key(to); k.Kind == flow.Choice && s.checks.Asks(in) && !s.clear(&m, s.checks.At(in, in.Func.Start(int32(k.At))).Everything(model.Decides), nil) {
			return // a person has had the last word
		}
		s.except(&m, in.Func, s.Instr(to))
	}
	if m.scope = s.checks.Trim(m.scope, to, m.want.asks()); !m.want.heeds() {
		m.scope = nil
	}
	if m.kind == jumps && s.asked[m.want] > mostAsked || (m.kind == jumps || m.kind == leaves) && s.IsCoarse(to) {
		s.widen(&m)
	}
	s.connect(m, to)
}

// jump goes on in the root context, with what holds where a node is made.
func (s *solver) jump(m move, to flow.Node) {
	if m.want.has(loose) && m.want.has(unfixed) {
		return
	}
	if !m.want.positional() {
		s.generalize(&m)
	}
	s.land(m, to)
}

// jumpFrom is jump, from a read through the pointer via, whose memory every caller may have checked.
func (s *solver) jumpFrom(m move, read pointsto.Point, via link.Value, shared flow.Node) {
	if to := s.Key(shared); to.Cell != 0 && to.Kind != flow.SharedRefs && m.want.heeds() {
		inherited := s.checks.Inherited(read.In, flow.Loc{Cell: to.Cell, Path: to.Path}, read.At, via, m.scope)
		if inherited.Hazards != 0 && !s.clear(&m, inherited, func(m move) { s.jump(m, shared) }) {
			return
		}
	}
	s.jump(m, shared)
}

// land is jump, with the want as it is.
func (s *solver) land(m move, to flow.Node) {
	m.kind, m.context, m.scope, m.call = jumps, root, nil, nil
	if m.want.rule != 0 {
		s.holdRatings(&m)
	}
	if kind := s.Key(to).Kind; (kind == flow.Value || kind == flow.Deep) && m.want.heeds() {
		m.scope = s.checks.At(s.Instance(to), s.Place(to))
	}
	s.arrive(m, to)
}

// widen generalizes a want that leads almost everywhere, so that all that is
// searched once. Whatever its place in a string could have meant, it now does.
func (s *solver) widen(m *move) {
	if m.want.flags &^= unfixed; m.want.has(inLine | inWords) {
		m.want.hazards = s.general & model.HazardsOf(sinks.Of(m.want.rule)) &^ model.Decides
	}
	s.generalize(m)
}

// generalize lets a general want stand for a move's own, if it can.
func (s *solver) generalize(m *move) {
	if m.want.hazards&^(s.general|model.ExtendsHost) != 0 {
		return
	}
	if m.held != nil { // a second time in one move
		m.want = m.held.then(m.want)
	}
	general := want{hazards: s.general, flags: loose | m.want.flags&(curious|issued)}
	m.want.flags &^= raw | issued | pastHost | firstPiece | midWord | enclosing | needed
	if m.want.edits = 0; m.want.rule != sinks.FileWrite {
		m.want.flags &^= tree | respelled // only the rating of a write still asks
	}
	if m.want.loosen(); m.want != general {
		m.held, m.want = s.intern(m.want), general
	}
}

// holdRatings leaves a rule's ratings on the edge, so that searches which differ only in those share their states.
func (s *solver) holdRatings(m *move) {
	if m.want.rule == sinks.SideEffect {
		m.want.simplifyEffect()
	}
	if m.want.has(lasting) {
		m.held = s.intern(want{rule: m.want.rule, hazards: model.AllHazards, flags: m.want.flags & lasting})
		m.want.flags &^= lasting
	}
}

// intern keeps the wants that edges hold, which are few, close together.
func (s *solver) intern(w want) *want {
	held := s.interned[w]
	if held == nil {
		held = new(w)
		s.interned[w] = held
	}
	return held
}

func (s *solver) enter(m move, e flow.Edge) {
	instr := e.Call.Instr()
	if s.isInVain(m.want, e.To) || !s.hide(&m, instr.Hides, &instr.Origin) {
		return
	}
	s.except(&m, e.Call.Caller.Func, instr)
	m.call, m.lapsed = e.Call, false
	if f := e.Call.Callee.Func; !f.Wrapper && s.summarised[f] > mostSummarised && (!f.Own || s.summarised[f] > 4*mostSummarised+8*len(f.Instrs)) {
		s.jump(m, e.To)
		return
	}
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
	st, instr, caller := s.states.At(entry), m.call.Instr(), m.call.Caller
	if m.kind == crosses && st.want.flags&^m.want.flags&(loose|rewritten) != 0 {
		m.scope = s.checks.WhenCut(m.scope, m.call.At)
	}
	if m.want = st.want; m.kind == crosses {
		m.label = max(m.label, st.label)
	} else if m.want.hazards &^= instr.Clears; m.want.hazards == 0 {
		return // the finding stands at this call
	}
	if m.kind == leaves && m.want.rule == sinks.FileWrite && undoes(caller) {
		m.want.flags |= sequel
	}
	s.except(&m, caller.Func, instr)
	if m.want.heeds() {
		m.scope = s.checks.Both(m.scope, s.checks.Lift(st.scope, m.call))
	} else if m.want.hazards == model.Decides && s.Key(st.node).Kind == flow.Control && s.checks.Asks(caller) {
		if !s.clear(&m, s.checks.At(caller, m.call.At).Everything(model.Decides), nil) {
			return
		}
	}
	through := check.Handover{Values: instr.Args}
	if k := s.Key(st.node); k.Kind == flow.Entry && m.scope != nil {
		through = check.HandoverAt(m.call, k.Via)
	}
	if m.kind == crosses {
		// What only outlasts a call is read by the caller's pointer, not by an argument.
		if after := s.Key(s.states.At(m.from).node); after.Kind == flow.After && after.Cell == s.Key(st.node).Cell {
			if through = (check.Handover{}); after.Via != link.None {
				through.Values = []link.Value{after.Via}
			}
		}
	}
	for _, e := range s.Leave(make([]flow.Edge, 0, 2), st.node, m.call) {
		on := m
		if s.IsOfLaterTurn(m.call, e.To) {
			on.scope = nil
		}
		s.arriveAt(on, e, through)
	}
}

// clear applies what checks have proved, and reports whether the move goes on.
// A check that needs other data to be clean lapses if that turns out to have a
// source; the move is then made again without it.
func (s *solver) clear(m *move, c check.Clearance, again func(move)) bool {
	if m.want.has(pastHost|respelled) || m.want.edits != 0 || c.OfAbs {
		c.Hazards &^= s.undone(c, m.want)
		if c.OfAbs && m.want.has(underRoot) {
			m.want.screen(model.Climbs) // it was seen to stay under one root
		}
	}
	if c.Hazards&m.want.hazards == 0 || m.want.has(guarded) || m.lapsed && len(c.Unless) > 0 {
		return true
	}
	if again == nil {
		if r := s.settable(c); r != noSource {
			m.want.rateBy(r)
			return true
		}
	} else if len(c.Unless) > 0 {
		// A root that is itself checked as a path is clean enough for a path.
		harms := s.general & model.HazardsOf((c.Hazards & m.want.hazards).Rules())
		retry := *m
		retry.lapsed = true
		s.ifUntrusted(c.Unless, cmp.Or(harms, s.general), func(r reach) {
			retry.want.rateBy(r)
			again(retry)
		})
	}
	return s.reduce(m, c.Hazards, guard{at: c.By})
}

// ifUntrusted calls then, later, if one of the nodes turns out to have a source.
func (s *solver) ifUntrusted(nodes []flow.Node, hazards model.Hazards, then func(reach)) {
	needs := s.origin(want{hazards: hazards, flags: loose | needed})
	s.lapses[needs.from] = func() { then(s.states.At(needs.from).reach) }
	for _, n := range nodes {
		s.land(needs, n)
	}
}

// hide applies a trusted function or field.
func (s *solver) hide(m *move, hazards model.Hazards, by *model.Origin) bool {
	return hazards == 0 || s.reduce(m, hazards, guard{origin: *by})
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
