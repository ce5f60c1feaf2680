package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// index holds the instructions that are found by what they are about.
type index struct {
	marks map[ir.Op][]pointsto.Point
	// These are built when they are first needed.
	stored     *stored
	uses       map[pointsto.Cell][]pointsto.Point
	scripts    map[string]bool
	dead       map[string]bool
	moves      map[string][]model.Shape
	hosts      map[request][]start
	choosers   map[request]chooser
	entries    map[stateID]*finding.Source
	copies     map[finding.Source]*finding.Source
	named      map[flow.Node]bool
	stretches  map[stretch][]model.Shape
	reads      map[*link.Instr][]pointsto.Point
	replies    map[pointsto.Point]bool
	boundaries map[*pointsto.Instance][]pointsto.Point
	callers    map[*pointsto.Instance][]caller
	closest    map[[2]*pointsto.Instance]pointsto.Point
	sounds     map[string]sound
	statements shapes.Statements
	approved   map[*pointsto.Object]model.Hazards
}

func (s *solver) indexMarks() {
	s.marks, s.replies, s.named = map[ir.Op][]pointsto.Point{}, map[pointsto.Point]bool{}, map[flow.Node]bool{}
	s.entries, s.copies = map[stateID]*finding.Source{}, map[finding.Source]*finding.Source{}
	s.boundaries, s.callers = map[*pointsto.Instance][]pointsto.Point{}, map[*pointsto.Instance][]caller{}
	s.closest, s.stretches = map[[2]*pointsto.Instance]pointsto.Point{}, map[stretch][]model.Shape{}
	s.sounds, s.statements = map[string]sound{}, shapes.Statements{}
	for _, in := range s.Instances {
		for _, v := range in.Func.Marks {
			if op := in.Func.Instrs[v].Op; op > link.Unbox {
				s.marks[op] = append(s.marks[op], pointsto.Point{In: in, At: v})
			}
		}
	}
}

func instrAt(p pointsto.Point) *link.Instr { return &p.In.Func.Instrs[p.At] }

// pointAt returns the instruction that yields or stores a node.
func (s *solver) pointAt(n flow.Node) pointsto.Point {
	return pointsto.Point{In: s.Instance(n), At: s.Key(n).At}
}

// fromOutside ends a move at a source, or takes it to what was stored earlier (P9).
func (s *solver) fromOutside(m move, n flow.Node) {
	at := s.pointAt(n)
	instr := instrAt(at)
	switch m.want.loosen(); {
	case instr.Op == link.Get:
		s.fromStore(m, at, instr.Space)
	case s.isUntrusted(at):
		if s.kinds.Has(instr.Kind) && !m.want.has(unfixed) {
			if s.states.At(m.from).source = true; instr.Kind == sources.File {
				s.enliven(m.from, lesserSource)
			} else {
				s.enliven(m.from, anySource)
			}
		}
		// It may be the operator's too, which counts for rules that files do not. One that is only written back gains nothing by that.
		if m.want.flags |= lesser | bulk; instr.Kind == sources.File && m.want.rule != sinks.FileContent {
			s.fromStore(m, at, model.Files)
		}
	case s.isOperators(at):
		// The file is the operator's only if its path is clean (S3).
		if path := s.DeepOf(at.In, instr.Key, at.At); m.context == root {
			s.jump(m, path)
		} else { // each caller answers for the path that it gives (P6)
			s.arrive(m, path)
		}
		s.fromStore(m, at, model.Files)
	}
}

// mayBeUntrusted reports whether a source is among the nearest data that a node
// is made from, whatever the checks and the contexts. It serves only to count
// the flows that the policy allows, which is not worth a full search.
func (s *solver) mayBeUntrusted(start flow.Node, kinds sources.Kinds) bool {
	seen, work := s.Searches.Start(), []flow.Node{start}
	defer s.Searches.End(seen)
	seen.Add(start)
	for i := 0; i < len(work) && i < nearest; i++ {
		n := work[i]
		if instr := s.Instr(n); instr != nil && instr.Op == link.Source && kinds.Has(instr.Kind) && s.isUntrusted(s.pointAt(n)) {
			return true
		}
		for _, e := range s.Inputs(n) {
			if seen.Add(e.To) {
				work = append(work, e.To)
			}
		}
	}
	return false
}

const nearest = 1500

func (s *solver) isUntrusted(at pointsto.Point) bool {
	instr := instrAt(at)
	if !s.checks.Holds(at.In, instr.When) {
		return false
	}
	// A file that a dependency reads for itself is no source (K5).
	supplied := isOwn(at.In) || slices.ContainsFunc(s.shapes.Of(at.In, instr.Key), shape.Own)
	return instr.Kind != sources.File || supplied && !s.isOperators(at)
}

func (s *solver) isOperators(at pointsto.Point) bool {
	paths := slices.DeleteFunc(slices.Clone(s.shapes.Of(at.In, instrAt(at).Key)), func(path model.Shape) bool { return len(path) == 0 })
	return all(paths, func(path model.Shape) bool {
		return shapes.OperatorFile(path) || s.isIdle(path) && s.readsOperatorsInUse(at)
	})
}

// isOwn reports whether the instance is first-party code, or the outside world's call of it.
func isOwn(in *pointsto.Instance) bool {
	return in.Func.Own || len(in.Callers) == 0 && in.Func.Pkg != nil && in.Func.Pkg.Own
}
