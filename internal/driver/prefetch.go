package driver

import (
	"sync"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/model"
)

// dependencies returns the solver's way to the graphs of dependencies. The solver
// asks for one at a time; once one is not in the cache, the other cores
// lower those that it is likely to ask for next.
func (l *loader) dependencies(own []*ir.Package) func(string) (*ir.Package, error) {
	l.missed = sync.OnceFunc(func() {
		f := &prefetcher{loader: l, wanted: map[string]bool{}, funcs: map[*pkg]func() index{}}
		go func() {
			for _, graph := range own {
				for _, fn := range graph.Funcs {
					f.scan(graph, fn)
				}
			}
		}()
	})
	return func(path string) (*ir.Package, error) {
		if p := l.readable(path); p != nil {
			return p.graph()
		}
		return nil, nil
	}
}

// readable returns the dependency with that path, if its bodies are to be read.
func (l *loader) readable(path string) *pkg {
	if p := l.byPath[path]; p != nil && !p.own && !catalogue.Builtin().Modelled(path) {
		return p
	}
	return nil
}

// A prefetcher follows static calls from first-party code into dependencies.
// Its errors wait in the packages until the solver asks for them.
type prefetcher struct {
	*loader
	seen   sync.Mutex
	wanted map[string]bool
	funcs  map[*pkg]func() index
}

// An index finds a package's functions by name.
type index struct {
	graph *ir.Package
	funcs map[string]*ir.Func
}

func (f *prefetcher) scan(graph *ir.Package, fn *ir.Func) {
	if f.ctx.Err() != nil {
		return
	}
	body, err := graph.Body(fn)
	if err != nil {
		return
	}
	for i := range body.Instrs {
		if call := body.Instrs[i].Call; call != nil && call.Mode == ir.Static {
			f.want(call.Name)
		}
	}
}

func (f *prefetcher) want(name string) {
	f.seen.Lock()
	defer f.seen.Unlock()
	if f.wanted[name] {
		return
	}
	f.wanted[name] = true
	p := f.readable(model.PackageOf(name))
	if p == nil {
		return
	}
	if f.funcs[p] == nil {
		f.funcs[p] = sync.OnceValue(func() index { return indexOf(p) })
	}
	load := f.funcs[p]
	go func() {
		if in := load(); in.funcs[name] != nil {
			f.scan(in.graph, in.funcs[name])
		}
	}()
}

func indexOf(p *pkg) index {
	graph, err := p.graph()
	if err != nil {
		return index{}
	}
	in := index{graph, make(map[string]*ir.Func, len(graph.Funcs))}
	for _, fn := range graph.Funcs {
		in.funcs[fn.Name] = fn
	}
	return in
}
