package driver

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/taintvet/taintvet/dataflow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/finding"
)

func (l *loader) question(kind string) cache.Hash {
	return cache.NewHash(kind).Key(l.setting).Text(l.Config.Hash(), strconv.FormatBool(l.Audit))
}

func (l *loader) resultKey() cache.Key {
	h := l.question("result")
	for _, p := range l.own {
		h.Key(p.closure)
	}
	return h.Sum()
}

// A ranked result knows where each of its first-party positions stands among those of its file.
type ranked struct {
	Result *finding.Result
	Ranks  map[finding.Position]int
}

func (l *loader) solve() (*finding.Result, error) {
	defer l.save()
	engine.UseHugePages(l.ownBytes())
	own, err := l.ownGraphs()
	if err != nil {
		return nil, err
	}
	l.forgetTypes()
	key, places := l.graphsKey(own)
	r, err := engine.Remember(l.cache, key, func() (*ranked, error) {
		load := l.dependencies(own)
		l.background.Go(l.save) // the solver leaves cores idle
		l.count(&l.work.Solved)
		result, err := engine.Solve(l.Config, own, load, dataflow.Options{Audit: l.Audit})
		if err != nil {
			return nil, err
		}
		return places.rank(result), nil
	})
	if err != nil {
		return nil, err
	}
	return places.restore(r), nil
}

// graphsKey identifies the program as the solver sees it. Of positions, that
// asks only which comes first, and whether two are on one line.
func (l *loader) graphsKey(own []*ir.Package) (cache.Key, layout) {
	h, places := l.question("graphs"), layout{}
	for i, graph := range own {
		for _, q := range l.own[i].imports {
			if !q.own {
				h.Key(q.closure)
			}
		}
		h.Bytes(graph.Code)
		for rest := graph.Places; len(rest) > 0; {
			n, _ := slices.BinarySearchFunc(rest, ir.Pos{File: rest[0].File + 1}, ir.Pos.Compare)
			name := graph.Files[rest[0].File-1]
			if other, shared := places[name]; shared { // by //line; the order between packages counts too
				h.Text(fmt.Sprint(other, rest[:n]))
			}
			h.Text(name).Bytes(lineStarts(rest[:n]))
			places[name], rest = rest[:n], rest[n:]
		}
	}
	return h.Sum(), places
}

func lineStarts(places []ir.Pos) []byte {
	starts := make([]byte, len(places))
	for i := 1; i < len(places); i++ {
		if places[i].Line != places[i-1].Line {
			starts[i] = 1
		}
	}
	return starts
}

// A layout holds, by file, the positions that first-party graphs mention, in order.
type layout map[string][]ir.Pos

func (places layout) rank(result *finding.Result) *ranked {
	r := &ranked{result, map[finding.Position]int{}}
	result.Move(func(p finding.Position) finding.Position {
		if list := places[p.File]; list != nil {
			if i, ok := slices.BinarySearchFunc(list, ir.Pos{File: list[0].File, Line: int32(p.Line), Column: int32(p.Column)}, ir.Pos.Compare); ok {
				r.Ranks[p] = i
			}
		}
		return p
	})
	return r
}

func (places layout) restore(r *ranked) *finding.Result {
	r.Result.Move(func(p finding.Position) finding.Position {
		if i, ok := r.Ranks[p]; ok {
			p.Line, p.Column = int(places[p.File][i].Line), int(places[p.File][i].Column)
		}
		return p
	})
	return r.Result
}
