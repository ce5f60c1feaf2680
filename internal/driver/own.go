package driver

import (
	"sync"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/cache"
)

// A build is what comes of a first-party package. Importers need only its API,
// and go ahead while the graph is made.
type build struct {
	apiHash cache.Key
	api     func() (*api, error)
	graph   func() ([]byte, error)
}

func (l *loader) build(p *pkg) (*build, error) {
	h := cache.NewHash("own").Key(p.files)
	for _, q := range p.imports {
		k, err := q.apiHash()
		if err != nil {
			return nil, err
		}
		h.Key(k)
	}
	key := h.Sum()
	if e := l.entry(key, 4); e != nil && len(e[0]) == len(key) {
		return &build{
			apiHash: cache.Key(e[0]),
			api:     func() (*api, error) { return l.importAPI(p, e[1], e[2]) },
			graph:   func() ([]byte, error) { return e[3], nil },
		}, nil
	}

	s, needs, err := l.check(p)
	if err != nil {
		return nil, err
	}
	a := &api{s.Types, needs}
	b := &build{api: func() (*api, error) { return a, nil }}
	if l.cache != nil {
		b.apiHash = l.hashOf(a)
	}
	b.graph = sync.OnceValues(func() ([]byte, error) {
		defer l.release()
		l.count(&l.work.Lowered)
		graph, err := s.Lower(true)
		if err == nil {
			l.saveLater(b.api, func(exported []byte) {
				l.cache.Put(key, cache.Join(b.apiHash[:], exported, encodeNeeds(needs), graph))
			})
		}
		return graph, err
	})
	l.background.Go(func() { _, _ = b.graph() })
	return b, nil
}

// apiHash changes whenever an importer may see the package differently.
func (p *pkg) apiHash() (cache.Key, error) {
	if !p.own {
		return p.closure, nil
	}
	b, err := p.built() // under way since ownGraphs began
	if err != nil {
		return cache.Key{}, err
	}
	return b.apiHash, nil
}

func (p *pkg) ownAPI() (*api, error) {
	b, err := p.built()
	if err != nil {
		return nil, err
	}
	return b.api()
}

func (p *pkg) ownGraph() (*ir.Package, error) {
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

// ownBytes returns the size of the first-party source.
func (l *loader) ownBytes() (n int) {
	for _, p := range l.own {
		for _, text := range p.content {
			n += len(text)
		}
	}
	return n
}

// forgetTypes frees the first-party packages' types, which hold every function's scopes, unless a dependency may need them.
func (l *loader) forgetTypes() {
	for i := 0; i < len(l.own) && !l.ownBelow; i++ {
		l.own[i].built, l.own[i].api = nil, nil
	}
}
