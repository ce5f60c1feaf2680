package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
)

// wantsOf returns what to ask of a sink's data. There is nothing to ask where
// the instruction turns out to be no sink, such as a write to a buffer.
func (s *solver) wantsOf(at pointsto.Point) (wants []want) {
	instr := instrAt(at)
	if !s.checks.Holds(at.In, instr.When) {
		return nil
	}
	w := want{rule: instr.Rule, hazards: model.HazardsOf(sinks.Of(instr.Rule))}
	switch instr.Rule {
	case sinks.Exec:
		return s.execWants(at, w)
	case sinks.FileWrite, sinks.FileRead:
		if w.flags = tree; instr.Form != model.Tree {
			w.hazards, w.flags = w.hazards&^model.IsParent, 0
		}
		if instr.Rule == sinks.FileWrite && s.isSequel(at) {
			w.flags |= sequel
		}
		if w.has(tree) && isNewName(at) { // ".." is a directory that is not empty, so the call fails
			wants = append(wants, want{rule: w.rule, hazards: w.hazards & model.IsParent, flags: w.flags | minor})
			w.hazards, w.flags = w.hazards&^model.IsParent, w.flags&^tree
		}
	case sinks.FileContent:
		if instr.Key != link.None && len(s.shapes.Of(at.In, instr.Key)) == 0 {
			return nil
		}
		if instr.Key != link.None && !s.policy.AnyContent {
			w.flags = s.contentFlags(at)
		}
	case sinks.HTTPURL:
		if instr.Form == model.Host {
			w.flags = loose
		} else {
			wants = append(wants, want{rule: sinks.HTTPPath, hazards: model.AltersPath, flags: unfixed})
		}
		if instr.Form == model.Page {
			w.flags = browsed
		}
	case sinks.SideEffect:
		w.hazards, wants = model.IsEffect, append(wants, want{rule: w.rule, hazards: model.Decides})
	}
	return append(wants, w)
}

// isNewName reports whether a sink's path is the name that its call gives to a file, by moving or linking it.
func isNewName(at pointsto.Point) bool {
	f, sink := at.In.Func, instrAt(at)
	next, _ := slices.BinarySearch(f.Marks, at.At)
	for _, v := range f.Marks[next:] {
		if mark := &f.Instrs[v]; mark.Pos != sink.Pos {
			break
		} else if mark.Op == link.Moves && mark.By == sink.Args[0] {
			return true
		}
	}
	return false
}

func (s *solver) execWants(at pointsto.Point, w want) (wants []want) {
	instr := instrAt(at)
	switch instr.Form {
	case model.Program:
		return []want{w.as(shapes.Code)}
	case model.Env:
		if w = w.as(shapes.Operand); len(instr.Before) != 1 || !all(s.shapes.Of(at.In, instr.Before[0]), shapes.IsPlainVariable) {
			w.hazards |= model.IsSetting
		}
		return []want{w}
	case model.Dir:
		return []want{{rule: w.rule, hazards: model.DirEscapes | model.DirIsParent, flags: minor}}
	case model.Stdin:
		return s.inputWants(at, w)
	case model.Argv:
	default:
		return []want{w.as(shapes.ShellLine)}
	}
	for _, w.program = range s.programsOf(at) {
		var one want
		if at.In.Func.Instrs[instr.Args[0]].Type.Kind != ir.Slice {
			one = w.as(s.roleAfter(w, shape.ListOf(at.In, instr.Before)))
		} else {
			if instr.Program == link.None {
				w.program = shapes.Wrapper // the first word is the program
			}
			one = s.anyWord(w)
		}
		if !slices.Contains(wants, one) {
			wants = append(wants, one)
		}
	}
	return wants
}

func (s *solver) programsOf(at pointsto.Point) (programs []shapes.Program) {
	instr := instrAt(at)
	for _, name := range s.shapes.Of(at.In, instr.Program) {
		if p := shapes.ProgramOf(name); len(name) > 0 && !slices.Contains(programs, p) {
			programs = append(programs, p)
		}
	}
	if programs == nil {
		return []shapes.Program{shapes.UnknownProgram}
	}
	return programs
}

// ask starts a search from a value that is used at a point, and returns its first state.
func (s *solver) ask(at pointsto.Point, v link.Value, w want) start {
	m := s.origin(w)
	if !s.admitUse(&m, at) {
		return start{id: m.from}
	}
	s.except(&m, at.In.Func, instrAt(at))
	if w.hazards == model.Decides {
		if !s.checks.Asks(at.In) || s.clear(&m, s.checks.At(at.In, at.At).Everything(w.hazards), nil) {
			s.arrive(m, s.ControlOf(at.In, at.At))
		}
	} else if at.In.Func.Instrs[v].Op != ir.Const {
		if m.want.heeds() {
			m.scope = s.checks.At(at.In, at.At)
		}
		s.arrive(m, s.DeepOf(at.In, v, at.At))
	}
	s.tabulate()
	return start{id: m.from}
}

// admitUse applies what clears a sink or a use whatever its data: approval
// further up, and an approved client.
func (s *solver) admitUse(m *move, at pointsto.Point) bool {
	if !s.clear(m, s.checks.Ambient(at.In), nil) {
		return false
	}
	by := instrAt(at).By
	if by == link.None || len(s.marks[link.Approve]) == 0 {
		return true
	}
	if s.approved == nil {
		s.approved = map[*pointsto.Object]model.Hazards{}
		for _, p := range s.marks[link.Approve] {
			for _, c := range s.PointsTo(p.In, instrAt(p).Args[0]) {
				s.approved[s.Object(c)] |= instrAt(p).Clears
			}
		}
	}
	hazards := model.Hazards(0)
	for i, c := range s.PointsTo(at.In, by) {
		if i == 0 {
			hazards = model.AllHazards
		}
		hazards &= s.approved[s.Object(c)]
	}
	return s.reduce(m, hazards, guard{at: at})
}

// finds reports whether a search finds a source that no guard stops.
func (s *solver) finds(starts ...start) bool {
	return s.walk(starts, course{until: func(r reached) bool { return !r.has(guarded) }}).ended
}

// pathIsTainted reports whether a file-content sink's file is named by untrusted data (K4).
// A path from files alone is low, and must not hide content from elsewhere.
func (s *solver) pathIsTainted(at pointsto.Point, content start) bool {
	instr := instrAt(at)
	if instr.Rule != sinks.FileContent || instr.Key == link.None || s.policy.Kinds[sinks.FileWrite] == 0 {
		return false
	}
	path := s.ask(at, instr.Key, want{rule: sinks.FileWrite, hazards: model.WriteEscapes})
	return s.states.At(path.id).reach >= s.states.At(content.id).reach && s.finds(path)
}
