package unit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/taintvet/taintvet/internal/cache"
)

// A Fact is what a package tells its importers about itself and all that it imports.
type Fact struct {
	// Chunks is sorted by path. A modelled package has none.
	Chunks []Chunk
	// Reported holds the lines and rules that have been reported, sorted.
	Reported []string
	// Failure is why a first-party package could not be analysed.
	Failure string
	// ForTest marks a package that is compiled with, or against, test files.
	// It says nothing else: the plain package is judged in its place.
	ForTest bool
}

// A Chunk is the graph of one package. It has a Graph, a Holder or a Failure.
type Chunk struct {
	Path  string
	Own   bool
	Graph []byte
	// Holder names, in the driver's terms, another fact that has the Graph.
	Holder string
	// Failure is why a dependency has no graph. It matters only if code reaches it.
	Failure string
}

// AFact marks the type for go/analysis.
func (*Fact) AFact() {}

func (f *Fact) String() string { return fmt.Sprintf("%d flow graphs", len(f.Chunks)) }

// HeldBy returns the fact with its graphs replaced by a reference to itself.
func (f *Fact) HeldBy(holder string) *Fact {
	short := *f
	short.Chunks = slices.Clone(f.Chunks)
	for i, c := range short.Chunks {
		if len(c.Graph) > 0 {
			short.Chunks[i] = Chunk{Path: c.Path, Own: c.Own, Holder: holder}
		}
	}
	return &short
}

func (f *Fact) find(path string) (int, bool) {
	return slices.BinarySearchFunc(f.Chunks, path, func(c Chunk, path string) int { return cmp.Compare(c.Path, path) })
}

// Merge returns the union of the facts of a package's imports.
func Merge(imports []*Fact) *Fact {
	merged := new(Fact)
	chunks, reported := map[string]Chunk{}, map[string]bool{}
	for _, f := range imports {
		merged.Failure = cmp.Or(merged.Failure, f.Failure)
		merged.ForTest = merged.ForTest || f.ForTest
		for _, c := range f.Chunks {
			if chunks[c.Path].Holder == "" { // a reference is smaller
				chunks[c.Path] = c
			}
		}
		for _, r := range f.Reported {
			reported[r] = true
		}
	}
	for _, path := range slices.Sorted(maps.Keys(chunks)) {
		merged.Chunks = append(merged.Chunks, chunks[path])
	}
	merged.Reported = slices.Sorted(maps.Keys(reported))
	return merged
}

const format = "taintvet fact 1"

var errDamaged = errors.New("damaged fact; clear the cache of go vet or golangci-lint")

// Encode returns the same bytes for the same fact.
func (f *Fact) Encode() []byte {
	reported := make([][]byte, len(f.Reported))
	for i, r := range f.Reported {
		reported[i] = []byte(r)
	}
	parts := [][]byte{[]byte(format), []byte(f.Failure), flag(f.ForTest), cache.Join(reported...)}
	for _, c := range f.Chunks {
		parts = append(parts, []byte(c.Path), flag(c.Own), c.Graph, []byte(c.Holder), []byte(c.Failure))
	}
	return cache.Join(parts...)
}

func flag(set bool) []byte {
	if set {
		return []byte{1}
	}
	return nil
}

// Decode reads what [Fact.Encode] wrote. The graphs stay in data.
func Decode(data []byte) (*Fact, error) {
	const head, perChunk = 4, 5
	parts, err := cache.Split(data)
	if err != nil || len(parts)%perChunk != head || string(parts[0]) != format {
		return nil, errDamaged
	}
	reported, err := cache.Split(parts[3])
	if err != nil {
		return nil, errDamaged
	}
	f := &Fact{Failure: string(parts[1]), ForTest: len(parts[2]) > 0}
	for _, r := range reported {
		f.Reported = append(f.Reported, string(r))
	}
	for c := range slices.Chunk(parts[head:], perChunk) {
		f.Chunks = append(f.Chunks, Chunk{string(c[0]), len(c[1]) > 0, c[2], string(c[3]), string(c[4])})
	}
	return f, nil
}

// GobEncode implements [encoding/gob.GobEncoder].
func (f *Fact) GobEncode() ([]byte, error) { return f.Encode(), nil }

// GobDecode implements [encoding/gob.GobDecoder].
func (f *Fact) GobDecode(data []byte) error {
	decoded, err := Decode(slices.Clone(data))
	if err == nil {
		*f = *decoded
	}
	return err
}
