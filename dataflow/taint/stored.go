package taint

import (
	"maps"
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sources"
)

// stored holds what the program puts in tables, stores and files, for a later read to get back (P9).
type stored struct {
	byKey map[storeKey][]pointsto.Point
	// filledFrom holds the tables that a statement reads as it writes another.
	filledFrom map[storeKey][]storeKey
	byFile     map[shapes.Pattern][]pointsto.Point
	files      []shapes.Pattern
	// among holds the files that each path with holes may name.
	among     map[shapes.Pattern][]shapes.Pattern
	namesakes []namesake
	// namesakesOf holds those that fit each read.
	namesakesOf map[pointsto.Point][]namesake
}

type storeKey struct {
	space model.Space
	name  string
}

func (s *solver) fromStore(m move, get pointsto.Point, space model.Space) {
	puts, exact := s.putsFor(get, space)
	m.want.flags &^= issued
	for i, put := range puts {
		s.fromPut(m, put, space.InColumns() || i >= exact)
	}
	if space == model.Files && !s.policy.RunScope {
		s.fromNamesakes(m, get, puts)
	}
}

func (s *solver) fromPut(m move, put pointsto.Point, unsure bool) {
	if unsure {
		m.want.flags |= lesser
	}
	if !s.hide(&m, put.In.Hides, put.In.HiddenBy) {
		return
	}
	s.except(&m, put.In.Func, instrAt(put))
	for _, v := range instrAt(put).Args {
		s.jump(m, s.PutFor(s.states.At(m.from).node, put.In, v, put.At))
	}
}

// readBack returns what the program has stored for a Get or a Source, but for tables, whose rows are no documents.
// After a source that every rule counts, no field is clean.
func (s *solver) readBack(n flow.Node) (stored []flow.Node, whole bool) {
	get, space := s.pointAt(n), model.Files
	if instrAt(get).Op == link.Get {
		space = instrAt(get).Space
	} else if instrAt(get).Kind != sources.File {
		return nil, s.kinds.Has(instrAt(get).Kind) && s.isUntrusted(get)
	}
	puts, _ := s.putsFor(get, space)
	for _, put := range puts {
		for _, v := range instrAt(put).Args {
			if !space.InColumns() && put.In.Hides == 0 {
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
	s.indexPuts()
	places := s.placesRead(get, space)
	for i, keys := 0, s.keysOf(get, places, space); i < len(keys); i++ {
		puts = append(puts, s.stored.byKey[keys[i]]...)
		for _, from := range s.stored.filledFrom[keys[i]] {
			if !slices.Contains(keys, from) {
				keys = append(keys, from)
			}
		}
	}
	if exact = len(puts); space != model.Files || s.stored.among == nil {
		return puts, exact
	}
	for _, pattern := range patternsOf(places) {
		files, known := s.stored.among[pattern]
		if !known {
			files = pattern.Among(s.stored.files)
			s.stored.among[pattern] = files
		}
		for _, file := range files {
			puts = append(puts, s.stored.byFile[file]...)
		}
	}
	return puts, exact
}

// placesRead returns those of a read's places from which stored data can come back.
func (s *solver) placesRead(get pointsto.Point, space model.Space) []model.Shape {
	places := s.placesOf(get, space)
	if instrAt(get).Op != link.Source {
		return places
	}
	untrusted := !s.isOperators(get)
	return slices.DeleteFunc(slices.Clone(places), func(path model.Shape) bool { return !shapes.OperatorFile(path) || untrusted && !isKnown(path) })
}

// isKnown reports whether a path is known in full, or but for a last name that comes from one place, as from a listing.
func isKnown(path model.Shape) bool {
	i := slices.IndexFunc(path, func(p model.Piece) bool { return p.Kind == model.Hole })
	return i < 0 || i == len(path)-1 && path[i].ID != 0
}

func (s *solver) indexPuts() {
	if s.stored != nil {
		return
	}
	index := &stored{filledFrom: map[storeKey][]storeKey{}, byKey: map[storeKey][]pointsto.Point{}, byFile: map[shapes.Pattern][]pointsto.Point{}}
	index.namesakesOf = map[pointsto.Point][]namesake{}
	s.stored = index // finding a key can lead back here
	for _, put := range s.marks[link.Put] {
		places := s.placesOf(put, instrAt(put).Space)
		for _, key := range s.keysOf(put, places, instrAt(put).Space) {
			index.byKey[key] = append(index.byKey[key], put)
		}
		for i := 0; instrAt(put).Space == model.Tables && i < len(places); i++ {
			shapes.Copies(places[i], index.addCopy)
		}
		if instrAt(put).Space == model.Files {
			index.addNamesakes(put, places)
			for _, file := range patternsOf(places) {
				index.byFile[file] = append(index.byFile[file], put)
			}
		}
	}
	index.files, index.among = slices.Sorted(maps.Keys(index.byFile)), map[shapes.Pattern][]shapes.Pattern{}
}

func (index *stored) addCopy(from, to string) {
	key := storeKey{model.Tables, to}
	index.filledFrom[key] = append(index.filledFrom[key], storeKey{model.Tables, from})
}

func patternsOf(paths []model.Shape) (patterns []shapes.Pattern) {
	for _, path := range paths {
		patterns = append(patterns, shapes.PatternOf(path))
	}
	slices.Sort(patterns)
	return slices.Compact(patterns)
}

func (s *solver) placesOf(at pointsto.Point, space model.Space) []model.Shape {
	places := s.shapes.Of(at.In, instrAt(at).Key)
	if op := instrAt(at).Op; space == model.Files && op == link.Put {
		return s.carried(slices.Concat(places, s.renamed(places)))
	} else if op == link.Sink && s.renamed(places) != nil {
		return s.renamed(places) // where the content ends up
	}
	return places
}

// filesOf returns the keys of the files that a source reads or a sink writes.
func (s *solver) filesOf(at pointsto.Point) []storeKey {
	return s.keysOf(at, s.placesOf(at, model.Files), model.Files)
}

func (s *solver) keysOf(at pointsto.Point, places []model.Shape, space model.Space) (keys []storeKey) {
	for _, key := range places {
		var names []string
		switch space {
		case model.Tables:
			read, written := s.statements.Tables(key)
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
