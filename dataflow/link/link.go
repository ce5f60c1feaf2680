// Package link joins flow graphs to the model.
//
// A linked function is a copy of a lowered one, made when it is first needed,
// in which type parameters are replaced by their arguments and each call is
// replaced by what the model says of it: loads, stores and calls like any
// other, and a few operations such as Source, Sink and Check. Later phases see
// no rule, no generic and no library.
package link

import (
	"regexp"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A Loader supplies what first-party code depends on.
type Loader struct {
	Load       func(path string) (*ir.Package, error)
	Directives func(*ir.Package) (*model.Set, error)
	Catalogue  model.Catalogue
	User       *model.Set
}

// A Failure is the value of a panic that ends an analysis with a plain error.
type Failure struct{ Err error }

func must[T any](v T, err error) T {
	if err != nil {
		panic(Failure{err})
	}
	return v
}

// A Linker holds the functions and types of one program.
type Linker struct {
	loader   Loader
	own      []*Package
	packages map[string]*Package
	dotted   map[string]bool
	funcs    map[string]*Func
	promoted map[member]promotion
	// implements lists interfaces by the name of a method.
	implements map[string][]string
	records    map[string]*ir.Record
	omitted    map[member][]string
	tests      map[string][]methodTest
	wrappers   map[wrapperKey]*Func
	methods    map[methodKey]methodsByType
	patterns   map[string]*regexp.Regexp
	requests   []model.Request
	count      int32
	// One function can be linked in the middle of another, so each borrows its scratch space.
	builders roomy.Pool[builder]
	copiers  roomy.Pool[copier]
	walkers  roomy.Pool[walker]
	// These hold the short lists of linked code.
	operands roomy.Slab[Value]
	numbers  roomy.Slab[int32]
	book
	typeTable
	selTable
}

// A Package is a package whose bodies are read.
type Package struct {
	*ir.Package
	Own bool
	// Entries holds those of its directives.
	Entries *model.Set

	funcs map[string]*ir.Func
	types []*Type
}

type member struct{ typ, name string }

type promotion struct {
	pkg  *Package
	path []ir.Embedding
}

// New returns the linker of a program with the given first-party packages.
func New(own []*ir.Package, loader Loader) *Linker {
	l := &Linker{
		loader: loader, packages: map[string]*Package{}, dotted: map[string]bool{}, funcs: map[string]*Func{},
		promoted: map[member]promotion{}, implements: map[string][]string{}, records: map[string]*ir.Record{}, omitted: map[member][]string{},
		methods: map[methodKey]methodsByType{}, tests: map[string][]methodTest{}, wrappers: map[wrapperKey]*Func{},
		patterns: map[string]*regexp.Regexp{}, book: newBook(), typeTable: newTypeTable(), selTable: newSelTable(),
	}
	for _, set := range must(loader.Catalogue.Sets("interface")) {
		l.requests = append(l.requests, set.Requests...)
	}
	for _, p := range own {
		l.own = append(l.own, l.add(p, true))
	}
	return l
}

// Funcs returns a number above the ID of every function.
func (l *Linker) Funcs() int { return int(l.count) + 1 }

// Own returns the first-party packages.
func (l *Linker) Own() []*Package { return l.own }

func (l *Linker) add(graph *ir.Package, own bool) *Package {
	p := &Package{
		Package: graph, Own: own, Entries: &model.Set{},
		funcs: make(map[string]*ir.Func, len(graph.Funcs)), types: make([]*Type, len(graph.Types)),
	}
	l.packages[graph.Path] = p
	if len(graph.Directives) > 0 {
		// A dependency's mistakes are not the user's to mend.
		if set, err := l.loader.Directives(graph); err == nil || own {
			p.Entries = must(set, err)
		}
	}
	for _, path := range graph.Dotted {
		l.dotted[path] = true
	}
	for _, fn := range graph.Funcs {
		p.funcs[fn.Name] = fn
	}
	for _, m := range graph.Promoted {
		l.promoted[member{m.Type, m.Method}] = promotion{p, m.Path}
	}
	for _, i := range graph.Implements {
		if !slices.Contains(l.implements[i.Method], i.Interface) {
			l.implements[i.Method] = append(l.implements[i.Method], i.Interface)
		}
	}
	for i, r := range graph.Records {
		l.records[r.Name] = &graph.Records[i]
	}
	for _, o := range graph.Omissions {
		l.omitted[member{o.Type, o.Field}] = append(l.omitted[member{o.Type, o.Field}], o.Key)
	}
	for _, a := range graph.Aliases {
		l.aliases[a.Type] = append(l.aliases[a.Type], a.Name)
	}
	return p
}

// pathOf returns the path of the package that declares a symbol.
func (l *Linker) pathOf(symbol string) string {
	start := strings.LastIndexByte(symbol, '/') + 1
	path := symbol
	for end := len(symbol); ; {
		if end = strings.LastIndexByte(symbol[:end], '.'); end < start {
			return path
		}
		if path = symbol[:end]; l.dotted[path] {
			return path
		}
	}
}

// PackageOf returns the package that declares a symbol, or nil if it is modelled.
func (l *Linker) PackageOf(symbol string) *Package {
	path := l.pathOf(symbol)
	p, seen := l.packages[path]
	if !seen {
		l.packages[path] = nil
		if !l.loader.Catalogue.Modelled(path) {
			if graph := must(l.loader.Load(path)); graph != nil {
				p = l.add(graph, false)
			}
		}
	}
	return p
}

// Func returns the named function, or nil if it has no body.
func (l *Linker) Func(name string, typeArgs ...*Type) *Func {
	key := name + identities(typeArgs)
	f, seen := l.funcs[key]
	if seen {
		return f
	}
	if p := l.PackageOf(name); p != nil && p.funcs[name] != nil {
		decl := p.funcs[name]
		f = l.newFunc(name, p, func(b *builder) { b.copyBody(decl) })
		f.Decl, f.Closure, f.Pos, f.typeArgs = decl, decl.Closure, decl.Pos, typeArgs
		f.Wrapper = decl.Pos.File == 0 && strings.Contains(name, "$")
		f.Own = p.Own && !f.Wrapper
	}
	l.funcs[key] = f
	return f
}

func (l *Linker) newFunc(name string, p *Package, emit func(*builder)) *Func {
	l.count++
	f := &Func{ID: l.count, Name: name, Pkg: p}
	f.build = func() {
		b := l.builders.Get()
		defer l.builders.Put(b)
		*b = builder{Linker: l, f: f, scope: scope{pkg: p, args: f.typeArgs}, room: b.room}
		b.build(emit)
	}
	return f
}

func repeated(calls []StableCall) []StableCall {
	if len(calls) < 2 {
		return nil
	}
	counts := map[string]int{}
	for _, r := range calls {
		counts[r.Name]++
	}
	return slices.DeleteFunc(calls, func(r StableCall) bool { return counts[r.Name] == 1 })
}

func startOf(blocks []ir.Block, i int32) Value {
	if i == 0 {
		return 0
	}
	return blocks[i-1].End
}

// LastName returns the name of a function, method or field, unqualified.
func LastName(symbol string) string { return symbol[strings.LastIndexByte(symbol, '.')+1:] }
