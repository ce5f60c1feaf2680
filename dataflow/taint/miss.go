package taint

import (
	"cmp"
	"slices"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
)

// A passage is a witness's way through one first-party instance.
type passage struct {
	// out is where the data goes on from it.
	out   pointsto.Point
	nodes []flow.Node
	want  want
	// last is set where the sink is, and encoded where the data has yet to be decoded.
	last, encoded bool
}

// Misses only explain a finding, so they look at the passages and the calls nearest to the sink.
const (
	mostPassages = 24
	mostCalls    = 200
	mostMisses   = 4
)

// missesOf returns the checks along a witness that do not clear it.
func (s *solver) missesOf(path []visit, site *site) (misses []finding.Miss) {
	passages := s.passagesOf(path, site)
	for _, p := range passages {
		misses = s.missesIn(misses, p, path)
	}
	if s.HasConfirmations() && !slices.ContainsFunc(misses, func(m finding.Miss) bool { return m.Kind <= finding.TooLate }) {
		misses = append(misses, finding.Miss{Kind: finding.NoPrompt})
	}
	// To approve a check that is sound would only hide that its root can be moved.
	if slices.ContainsFunc(misses, func(m finding.Miss) bool { return m.Kind == finding.Undermined }) {
		misses = slices.DeleteFunc(misses, func(m finding.Miss) bool { return m.Kind == finding.Unapproved })
	}
	slices.SortStableFunc(misses, func(a, b finding.Miss) int { return cmp.Compare(a.Kind, b.Kind) })
	var kept []finding.Miss
	for _, m := range misses {
		if len(kept) < mostMisses && !slices.ContainsFunc(kept, func(k finding.Miss) bool { return k.Pos == m.Pos || k.Func == m.Func && k.Kind == m.Kind }) {
			kept = append(kept, m)
		}
	}
	return kept
}

// passagesOf returns the passages of a witness, from the sink back.
func (s *solver) passagesOf(path []visit, site *site) (passages []*passage) {
	byInstance, encoded := map[*pointsto.Instance]*passage{}, false
	for _, h := range slices.Backward(path) {
		st := s.states.At(h.id)
		if st.node != 0 && s.Instr(st.node) != nil && s.Instr(st.node).Flags&link.Decodes != 0 {
			encoded = true
		}
		if st.node == 0 || s.Instance(st.node) == nil || !s.Instance(st.node).Func.Own {
			continue
		}
		in := s.Instance(st.node)
		p := byInstance[in]
		if p == nil && len(passages) == mostPassages {
			break
		}
		if p == nil {
			p = &passage{out: pointsto.Point{In: in, At: s.Place(st.node)}, want: s.wantAt(h), encoded: encoded}
			switch kind := s.Key(st.node).Kind; {
			case len(passages) == 0 && in.Func == site.at.In.Func:
				p.out.At, p.last = site.at.At, true
			case h.by.kind == leaves:
				p.out.At = h.by.call.At
			case kind == flow.Returned || kind == flow.Exit:
				p.out.At = in.Func.Last(int32(len(in.Func.Blocks) - 1))
				for _, e := range s.Edges(st.node) {
					if slices.ContainsFunc(path, func(h visit) bool { return s.states.At(h.id).node == e.To }) {
						p.out.At = e.At
					}
				}
			}
			byInstance[in], passages = p, append(passages, p)
		}
		p.nodes = append(p.nodes, st.node)
	}
	return passages
}

// about returns what a scope clears of the data of a passage.
func (s *solver) about(scope *check.Scope, p *passage) (c check.Clearance) {
	for _, n := range p.nodes {
		if k := s.Key(n); k.Kind.IsMemory() {
			c = scope.ClearsMemory(flow.Loc{Cell: k.Cell, Path: k.Path}, p.out.At, check.Handover{Values: instrAt(p.out).Args}, model.AllHazards&^model.NeedsPerson)
		} else {
			c = scope.Clears(n, model.AllHazards&^model.NeedsPerson)
		}
		if c.Hazards != 0 {
			break
		}
	}
	return c
}

func (s *solver) missesIn(misses []finding.Miss, p *passage, path []visit) []finding.Miss {
	in, scope := p.out.In, s.checks.At(p.out.In, p.out.At)
	add := func(kind finding.MissKind, at pointsto.Point, hazards model.Hazards) {
		g := s.describe(guard{at: at})
		m := finding.Miss{Kind: kind, Pos: g.Pos, Func: g.Func, Rules: hazards.Rules()}
		if calls := at.In.Calls(at.At); m.Func == "" && len(calls) > 0 {
			m.Func = calls[0].Callee.Func.Declared()
		}
		if kind == finding.NotShown {
			m.Field = s.fieldOf(path)
		}
		misses = append(misses, m)
	}
	otherRule := func(at pointsto.Point, hazards model.Hazards) {
		if hazards.Rules().Has(p.want.rule) && p.want.rule != sinks.Exec || hazards&(model.IsArgument|model.SplitsWord) != 0 && p.want.rule == sinks.Exec {
			add(finding.Weak, at, 0)
		} else if hazards &^= model.DirEscapes | model.DirIsParent; hazards.Rules() != 0 && p.want.hazards != model.Decides { // where the comparison is the decision
			add(finding.OtherRule, at, hazards)
		}
	}
	approved := scope.Everything(model.Decides)
	if flag, ok := s.settableFlag(slices.Concat(approved.Unless, s.checks.Ambient(in).Unless)); ok {
		add(finding.Settable, flag, 0)
		return misses
	} else if approved.Hazards != 0 {
		add(finding.NotShown, approved.By, 0)
	}
	if c := s.about(scope, p); c.Hazards != 0 && len(c.Unless) == 0 && s.isUndone(c, path) {
		add(finding.Undone, c.By, 0)
		return misses
	} else if c.Hazards != 0 && len(c.Unless) == 0 {
		otherRule(c.By, c.Hazards)
	} else if c.Hazards != 0 && p.want.hazards&^c.Hazards == 0 && instrAt(c.By).Op == link.Check {
		add(finding.Undermined, c.By, 0)
	}
	for _, n := range p.nodes {
		if instr := s.Instr(n); instr != nil && instr.Op == ir.Derive && instr.Note != nil && instr.Origin == (model.Origin{}) && s.checks.Cleans(pointsto.Point{In: in, At: s.Key(n).At}) != 0 {
			otherRule(pointsto.Point{In: in, At: s.Key(n).At}, s.checks.Cleans(pointsto.Point{In: in, At: s.Key(n).At}))
		} else if instr != nil && s.isCleaner(in, instr, p) {
			add(finding.Unapproved, pointsto.Point{In: in, At: instr.Args[0]}, 0)
		}
	}
	marks := in.Func.Marks
	near, _ := slices.BinarySearch(marks, p.out.At)
	for _, v := range slices.Backward(marks[max(near-mostCalls, 0):min(near+mostCalls, len(marks))]) {
		if at := (pointsto.Point{In: in, At: v}); v != p.out.At {
			if kind := s.missAt(at, p, scope); kind != 0 {
				add(kind, at, 0)
			}
		}
	}
	return misses
}

// missAt says what is wrong with an instruction as a check of a passage's data, if it is one at all.
func (s *solver) missAt(at pointsto.Point, p *passage, scope *check.Scope) finding.MissKind {
	instr, f := instrAt(at), at.In.Func
	if instr.Op != ir.Apply && (instr.Op != link.Check || isIncidental(instr, p.want.rule)) {
		return 0
	}
	verdict, answers := verdictOf(at)
	calls := at.In.Calls(at.At)
	asks := instr.Op == link.Check && instr.Guard >= link.Confirms ||
		answers && slices.ContainsFunc(calls, func(call *pointsto.Call) bool { return s.confirms(call.Callee, 2) })
	concerns := func(shown bool) bool {
		return s.about(s.checks.Suppose(at.In, at.At, instr.Args, shown), p).Hazards != 0
	}
	// Where data is held until it is used, a later check is in time.
	inTime := func() bool {
		return at.At < p.out.At && s.isOnTheWay(at, p) || p.last && holds(p.out) && f.Reaches(p.out.At, at.At)
	}
	switch {
	case asks && inTime():
		return finding.Skipped
	case asks && f.Reaches(p.out.At, at.At):
		return finding.TooLate
	case asks:
		return 0
	case instr.Op == link.Check:
		switch proves := s.checks.Proves(at.In, at.At); {
		case !concerns(false):
		case proves&p.want.hazards != p.want.hazards:
			// Only a test that the data had to pass was meant as a check.
			if !p.encoded && proves&^model.ExtendsHost == 0 && len(instr.Verdicts) > 0 && scope.Outcome(instr.Verdicts[0].Value) == instr.Verdicts[0].Outcome {
				return finding.Weak
			}
		case inTime():
			return finding.CheckSkipped
		case f.Reaches(p.out.At, at.At):
			return finding.CheckTooLate
		}
		return 0
	case !answers || !inTime() || !slices.ContainsFunc(calls, func(call *pointsto.Call) bool { return call.Callee.Func.Own }):
		return 0
	}
	name := link.LastName(cmp.Or(instr.Text, calls[0].Callee.Func.Declared()))
	sounds := s.soundOf(name)
	prompts := sounds.prompt && slices.ContainsFunc(calls, func(call *pointsto.Call) bool { return s.waits(call.Callee, 3) })
	validates := sounds.validator && !sounds.other && !isEffect(at, name) || takesOnlyText(at) && verdict == at.At+1
	switch passed := scope.Outcome(verdict).Is; {
	case prompts && concerns(true):
		return finding.UnapprovedPrompt
	case (passed == link.IsTrue || passed == link.IsNil) && validates && concerns(false) && s.looksAt(at, p):
		return finding.Unapproved
	case passed == link.IsFalse && sounds.validator && concerns(false) && s.looksAt(at, p):
		return finding.Weak // a deny-list
	case passed == 0 && !sounds.other && !testsEmptiness(at, 1) && p.want.hazards&^s.about(s.checks.Passing(at.In, verdict), p).Hazards == 0 && p.want.hazards&^s.about(s.checks.At(at.In, at.At), p).Hazards != 0:
		return finding.CheckSkipped
	}
	return 0
}

// isOnTheWay reports whether a place can lead to a passage's end, other than through a later turn's data.
func (s *solver) isOnTheWay(at pointsto.Point, p *passage) bool {
	f, start := at.In.Func, s.Place(p.nodes[len(p.nodes)-1])
	if start == link.None || start > at.At || f.Precedes(at.At, p.out.At) {
		return f.Reaches(at.At, p.out.At)
	}
	return f.Leads(f.Blocks[f.BlockOf(at.At)].Succs, f.BlockOf(p.out.At), f.BlockOf(start))
}

func holds(sink pointsto.Point) bool {
	return instrAt(sink).Op == link.Sink && instrAt(sink).Held != link.None
}

// verdictOf returns a call's last result, if that is a bool or an error.
func verdictOf(at pointsto.Point) (link.Value, bool) {
	v, instrs := at.At, at.In.Func.Instrs
	for instrs[v+1].Op == ir.Result {
		v++
	}
	return v, v != at.At && (instrs[v].Type.Kind == ir.Bool || instrs[v].Type.IsError())
}

// has reports whether an instance, or a callee within some depth, has an instruction that passes a test.
func has(in *pointsto.Instance, depth int, test func(*link.Instr) bool) bool {
	return slices.ContainsFunc(in.Func.Marks, func(v link.Value) bool {
		return test(&in.Func.Instrs[v]) || depth > 0 && in.Func.Instrs[v].Flags&ir.Go == 0 &&
			slices.ContainsFunc(in.Calls(v), func(call *pointsto.Call) bool { return has(call.Callee, depth-1, test) })
	})
}

func isConfirmation(instr *link.Instr) bool {
	return instr.Op == link.Check && (instr.Guard == link.Confirms || instr.Guard == link.ConfirmsAll)
}

// confirms reports whether an instance is a wrapper of a confirmation: it asks, and does nothing itself.
func (s *solver) confirms(in *pointsto.Instance, depth int) bool {
	return s.checks.Asks(in) && has(in, depth-1, isConfirmation) &&
		!has(in, 0, func(instr *link.Instr) bool {
			return instr.Op == link.Sink && instr.Rule != sinks.Log && instr.Rule != sinks.FileContent && instr.Form != model.Stdin
		})
}

func (s *solver) waits(in *pointsto.Instance, depth int) bool {
	return has(in, depth, func(instr *link.Instr) bool { return instr.Op == link.Wait || isConfirmation(instr) })
}

// fieldOf returns the name of the last field that a witness's data is read from.
func (s *solver) fieldOf(path []visit) string {
	for _, h := range slices.Backward(path) {
		n := s.states.At(h.id).node
		if n == 0 || s.Key(n).Kind != flow.Value || !s.Instance(n).Func.Own {
			continue
		}
		instr := s.Instr(n)
		if instr.Op == ir.Load {
			instr = &s.Instance(n).Func.Instrs[instr.Args[0]]
		}
		if instr.Of != nil && instr.Op != ir.Box && s.Selector(instr.Sel).Name != "" && s.Selector(instr.Sel).Name[0] != '$' {
			return s.Selector(instr.Sel).Name
		}
	}
	return ""
}
