package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
)

// exceptions holds the places where the user has overruled the analysis (E1).
type exceptions struct {
	listed  []*finding.Exception
	byPlace map[model.Origin][]*finding.Exception
	onLine  map[fileLine][]*model.Accept
	through []*model.Accept
	inFunc  map[*link.Func][]*model.Accept
}

type fileLine struct {
	file string
	line int
}

func (s *solver) indexExceptions() {
	s.exceptions = exceptions{
		byPlace: map[model.Origin][]*finding.Exception{}, onLine: map[fileLine][]*model.Accept{}, inFunc: map[*link.Func][]*model.Accept{},
	}
	list := func(kind finding.ExceptionKind, at model.Origin, subject model.Name, rules sinks.Rules, reason string) {
		if at.File == "" {
			return
		}
		e := &finding.Exception{
			Kind: kind, Pos: finding.Position(at), Subject: string(subject), Rules: rules, Reason: reason,
			Used: kind != finding.Accepted && s.Matched(at),
		}
		s.listed, s.byPlace[at] = append(s.listed, e), append(s.byPlace[at], e)
	}
	sets := []*model.Set{s.policy.User}
	for _, p := range s.Own() {
		sets = append(sets, p.Entries)
	}
	for _, set := range sets {
		if set == nil {
			continue
		}
		for _, t := range set.Trusted {
			list(finding.Trusted, t.Origin, t.Func+t.Field, t.Rules, t.Reason)
		}
		for _, b := range set.Bypasses {
			list(finding.Bypass, b.Origin, b.Func+b.Field+b.Var, 0, b.Reason)
		}
		for i, a := range set.Accept {
			if list(finding.Accepted, a.Origin, a.Through, a.Rules, a.Reason); a.Through != "" {
				s.through = append(s.through, &set.Accept[i])
			} else {
				at := fileLine{a.Origin.File, a.Line}
				s.onLine[at] = append(s.onLine[at], &set.Accept[i])
			}
		}
	}
}

// accepts returns the exceptions for the flows that pass through an
// instruction, or if that is nil through its function.
func (s *solver) accepts(f *link.Func, instr *link.Instr) []*model.Accept {
	var lists [2][]*model.Accept
	if len(s.onLine) > 0 && instr != nil && f.Own {
		at := f.Position(instr.Pos)
		lists[0] = s.onLine[fileLine{at.File, at.Line}]
	}
	if len(s.through) > 0 && !f.Wrapper {
		var known bool
		if lists[1], known = s.inFunc[f]; !known {
			for _, a := range s.through {
				if a.Through.Matches(f.Declared()) {
					lists[1] = append(lists[1], a)
				}
			}
			s.inFunc[f] = lists[1]
		}
	}
	if len(lists[0]) == 0 {
		return lists[1]
	}
	return slices.Concat(lists[0], lists[1])
}

// except marks a move that an exception covers. It goes on, to show that the exception is needed.
func (s *solver) except(m *move, f *link.Func, instr *link.Instr) {
	for _, a := range s.accepts(f, instr) {
		if hazards := model.HazardsOf(a.Rules); hazards&m.want.hazards != 0 && !m.want.has(guarded|allowed) {
			m.want.excused, m.label = m.want.excused|hazards, s.labelOf(guard{origin: a.Origin, hazards: hazards})
		}
	}
}

// originOf returns the exception that a guard is, if it is one.
func originOf(g guard) model.Origin {
	if g.at.In != nil && instrAt(g.at).Op == link.Check {
		return instrAt(g.at).Origin
	}
	return g.origin
}
