package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sources"
)

// index holds the instructions that are found by what they are about.
type index struct {
	marks map[ir.Op][]pointsto.Point
	// These are built when they are first needed.
	puts     map[storeKey][]pointsto.Point
	among    map[pointsto.Point][]pointsto.Point
	uses     map[pointsto.Cell][]pointsto.Point
	scripts  map[string]bool
	moves    map[string][]model.Shape
	services map[request]bool
	replies  map[pointsto.Point]bool
	approved map[*pointsto.Object]model.Hazards
}

type storeKey struct {
	space model.Space
	name  string
}

func (s *solver) indexMarks() {
	s.marks, s.replies = map[ir.Op][]pointsto.Point{}, map[pointsto.Point]bool{}
	for _, in := range s.Instances {
		for _, v := range in.Func.Marks {
			if op := in.Func.Instrs[v].Op; op > link.Unbox {
				s.marks[op] = append(s.marks[op], pointsto.Point{In: in, At: v})
			}
		}
	}
}

func instrAt(p pointsto.Point) *link.Instr { return &p.In.Func.Instrs[p.At] }

// fromOutside ends a move at a source, or takes it to what was stored earlier (P9).
func (s *solver) fromOutside(m move, n flow.Node) {
	at := pointsto.Point{In: s.Instance(n), At: s.Key(n).At}
	instr := instrAt(at)
	switch m.want.loosen(); {
	case instr.Op == link.Get:
		s.fromStore(m, at, instr.Space)
	case s.isUntrusted(at):
		if s.kinds.Has(instr.Kind) && !m.want.has(unfixed) {
			if s.states.At(m.from).source = true; instr.Kind == sources.File {
				s.enliven(m.from, onlyFiles)
			} else {
				s.enliven(m.from, anySource)
			}
		}
	case s.isOperators(at):
		// The file is the operator's only if its path is clean (S3).
		s.jump(m, s.DeepOf(at.In, instr.Key, at.At))
		s.fromStore(m, at, model.Files)
	}
}

// mayBeUntrusted reports whether a source is among the nearest data that a node
// is made from, whatever the checks and the contexts. It serves only to count
// the flows that the policy allows, which is not worth a full search.
func (s *solver) mayBeUntrusted(start flow.Node, kinds sources.Kinds) bool {
	seen, work := map[flow.Node]bool{start: true}, []flow.Node{start}
	for i := 0; i < len(work) && i < nearest; i++ {
		n := work[i]
		if instr := s.Instr(n); instr != nil && instr.Op == link.Source && kinds.Has(instr.Kind) && s.isUntrusted(pointsto.Point{In: s.Instance(n), At: s.Key(n).At}) {
			return true
		}
		for _, e := range s.Inputs(n) {
			if !seen[e.To] {
				seen[e.To], work = true, append(work, e.To)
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
	return all(paths, shapes.OperatorFile)
}

// isOwn reports whether the instance is first-party code, or the outside world's call of it.
func isOwn(in *pointsto.Instance) bool {
	return in.Func.Own || len(in.Callers) == 0 && in.Func.Pkg != nil && in.Func.Pkg.Own
}

func (s *solver) fromStore(m move, get pointsto.Point, space model.Space) {
	puts, exact := s.putsFor(get, space)
	for i, put := range puts {
		stored := m
		if space == model.Tables || i >= exact {
			stored.want.flags |= tabled
		}
		if !s.hide(&stored, put.In.Hides, put.In.HiddenBy) {
			continue
		}
		s.except(&stored, put.In.Func, instrAt(put))
		for _, v := range instrAt(put).Args {
			s.jump(stored, s.PutFor(s.states.At(m.from).node, put.In, v, put.At))
		}
	}
}

// readBack returns what the program has stored for a Get or a Source, but for tables, whose rows are no documents.
// After a source that every rule counts, no field is clean.
func (s *solver) readBack(n flow.Node) (stored []flow.Node, whole bool) {
	get, space := pointsto.Point{In: s.Instance(n), At: s.Key(n).At}, model.Files
	if instrAt(get).Op == link.Get {
		space = instrAt(get).Space
	} else if !s.isOperators(get) {
		return nil, instrAt(get).Kind != sources.File && s.kinds.Has(instrAt(get).Kind) && s.isUntrusted(get)
	}
	puts, _ := s.putsFor(get, space)
	for _, put := range puts {
		for _, v := range instrAt(put).Args {
			if space != model.Tables && put.In.Hides == 0 {
				stored = append(stored, s.PutFor(n, put.In, v, put.At))
			}
		}
	}
	return stored, false
}

// putsFor returns what a read may get back, and how many of those, which come first, are under its very key.
func (s *solver) putsFor(get pointsto.Point, space model.Space) (puts []pointsto.Point, exact int) {
	if s.policy.RunScope {
		return nil, 0
	}
	if s.puts == nil {
		s.puts, s.among = map[storeKey][]pointsto.Point{}, map[pointsto.Point][]pointsto.Point{}
		for _, put := range s.marks[link.Put] {
			for _, key := range s.keysOf(put, instrAt(put).Space) {
				s.puts[key] = append(s.puts[key], put)
			}
		}
	}
	for _, key := range s.keysOf(get, space) {
		puts = append(puts, s.puts[key]...)
	}
	if exact = len(puts); space == model.Files {
		puts = append(puts, s.putsAmong(get)...)
	}
	return puts, exact
}

// putsAmong returns the writes to the files that a read may name, where a part of its path is unknown.
func (s *solver) putsAmong(get pointsto.Point) []pointsto.Point {
	puts, known := s.among[get]
	if known {
		return puts
	}
	for _, path := range s.placesOf(get, model.Files) {
		names := shapes.Among(path)
		for i := 0; names != nil && i < len(s.marks[link.Put]); i++ {
			if put := s.marks[link.Put][i]; instrAt(put).Space == model.Files && slices.ContainsFunc(s.placesOf(put, model.Files), names) {
				puts = append(puts, put)
			}
		}
	}
	s.among[get] = puts
	return puts
}

func (s *solver) placesOf(at pointsto.Point, space model.Space) []model.Shape {
	places := s.shapes.Of(at.In, instrAt(at).Key)
	if op := instrAt(at).Op; space == model.Files && op == link.Put {
		return slices.Concat(places, s.renamed(places))
	} else if op == link.Sink && s.renamed(places) != nil {
		return s.renamed(places) // where the content ends up
	}
	return places
}

func (s *solver) keysOf(at pointsto.Point, space model.Space) (keys []storeKey) {
	for _, key := range s.placesOf(at, space) {
		var names []string
		switch space {
		case model.Tables:
			read, written := shapes.Tables(key)
			if names = read; instrAt(at).Op == link.Put {
				names = written
			}
		default:
			if name, ok := shapes.FileKey(key); ok {
				names = []string{name}
			}
		}
		for _, name := range names {
			if key := (storeKey{space, name}); !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
