package driver

import (
	"sync"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/cache"
)

// A build is what comes of a first-party package. Importers need only the
// first fields, and go ahead while the graph is made.
type build struct {
	exported, needs []byte
	apiHash         cache.Key
	checked         *api // nil if the build came from the cache
	graph           func() ([]byte, error)
}

func (l *loader) build(p *pkg) (*build, error) {
	h := cache.NewHash("own").Key(p.files)
	for _, q := range p.imports {
		if !q.own {
			h.Key(q.closure)
			continue
		}
		b, err := q.built() // under way since ownGraphs began
		if err != nil {
			return nil, err
		}
		h.Key(b.apiHash)
	}
	key := h.Sum()
	if e := l.entry(key, 3); e != nil {
		return newBuild(e[0], e[1], func() ([]byte, error) { return e[2], nil }), nil
	}

	s, needs, err := l.check(p)
	if err != nil {
		return nil, err
	}
	a := &api{s.Types, needs}
	exported, err := a.export()
	if err != nil {
		l.release()
		return nil, err
	}
	graph := sync.OnceValues(func() ([]byte, error) {
		defer l.release()
		l.count(&l.work.Lowered)
		graph, err := s.Lower(true)
		if err == nil {
			l.cache.Put(key, cache.Join(exported, encodeNeeds(needs), graph))
		}
		return graph, err
	})
	l.background.Go(func() { _, _ = graph() })
	b := newBuild(exported, encodeNeeds(needs), graph)
	b.checked = a
	return b, nil
}

func newBuild(exported, needs []byte, graph func() ([]byte, error)) *build {
	return &build{exported: exported, needs: needs, graph: graph, apiHash: cache.NewHash("api").Bytes(exported).Sum()}
}

func (l *loader) ownAPI(p *pkg) (*api, error) {
	b, err := p.built()
	if err != nil {
		return nil, err
	}
	if b.checked != nil {
		return b.checked, nil
	}
	return l.importAPI(p, b.exported, b.needs)
}

func (l *loader) ownGraph(p *pkg) (*ir.Package, error) {
	b, err := p.built()
	if err != nil {
		return nil, err
	}
	data, err := b.graph()
	if err != nil {
		return nil, err
	}
	return ir.Decode(data)
}

func (l *loader) ownGraphs() ([]*ir.Package, error) {
	var mu sync.Mutex
	done := 0
	return each(l.own, func(p *pkg) (*ir.Package, error) {
		graph, err := p.graph()
		if l.Progress != nil {
			mu.Lock()
			defer mu.Unlock()
			done++
			l.Progress(done, len(l.own))
		}
		return graph, err
	})
}
