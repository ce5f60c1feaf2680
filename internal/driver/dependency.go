package driver

import (
	"bytes"
	"go/ast"
	"slices"
	"sync"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/engine"
)

func (p *pkg) graphKey() cache.Key { return cache.NewHash("graph").Key(p.closure).Sum() }

func (l *loader) dependencyAPI(p *pkg) (*api, error) {
	a, err := l.outline(p, true)
	if err != nil {
		// Hollow files have no true positions, and know nothing of C's types.
		if a, err = l.outline(p, false); err != nil {
			return nil, err
		}
	}
	l.count(&l.work.Outlined)
	return a, nil
}

// outline checks the declarations that importers can see.
func (l *loader) outline(p *pkg, hollowed bool) (*api, error) {
	s, qualifiers, err := l.parseOutline(p, hollowed)
	if err != nil {
		return nil, err
	}
	var specs []*ast.ImportSpec
	for _, f := range s.Files {
		specs = append(specs, f.Imports...)
	}
	imports, needs, err := l.importTypes(p, specs, func(name string) bool { return qualifiers[name] })
	if err != nil {
		return nil, err
	}
	if err := l.acquire(); err != nil {
		return nil, err
	}
	defer l.release()
	if hollowed {
		s.GoVersion = "" // the //go:build lines that may raise it are gone
	}
	if err := s.Check(imports, false); err != nil {
		return nil, err
	}
	return &api{s.Types, needs}, nil
}

func (l *loader) parseOutline(p *pkg, hollowed bool) (*engine.Source, map[string]bool, error) {
	if err := l.acquire(); err != nil {
		return nil, nil, err
	}
	defer l.release()
	var s *engine.Source
	var err error
	if hollowed {
		s, err = l.parseHollow(p)
	} else {
		var files []file
		if files, err = l.readFiles(p); err == nil {
			s, err = l.parse(p, files)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return s, prune(s.Files), nil
}

// A scratch holds one file, whole and hollow. The syntax keeps nothing of either.
type scratch struct {
	whole  bytes.Buffer
	hollow []byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func (l *loader) parseHollow(p *pkg) (*engine.Source, error) {
	s, buf := l.newSource(p), scratches.Get().(*scratch)
	defer scratches.Put(buf)
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		text, err := p.read(name, &buf.whole)
		if err != nil {
			return nil, err
		}
		buf.hollow = hollow(buf.hollow[:0], text)
		if err := s.Parse(p.abs(name), buf.hollow); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (l *loader) dependencyGraph(p *pkg) (*ir.Package, error) {
	if data, ok := l.cache.Get(p.graphKey()); ok {
		if graph, err := ir.Decode(data); err == nil {
			return graph, nil
		}
	}
	l.missed()
	s, _, err := l.check(p)
	if err != nil {
		return nil, err
	}
	defer l.release()
	l.count(&l.work.Lowered)
	data, err := s.Lower(false)
	if err != nil {
		return nil, err
	}
	l.cache.Put(p.graphKey(), data)
	return ir.Decode(data)
}
