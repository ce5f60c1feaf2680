package driver

import (
	"bytes"
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"

	"github.com/taintvet/taintvet/internal/engine"
)

// A file is Go source, under the name that positions will show.
type file struct {
	name string
	text []byte
}

// readFiles returns the package's Go files, as cgo translates them.
func (l *loader) readFiles(p *pkg) ([]file, error) {
	names := slices.Concat(p.GoFiles, p.CgoFiles)
	if len(p.CgoFiles) > 0 {
		scratch, err := os.MkdirTemp("", "taintvet-cgo")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(scratch)
		if names, err = l.translate(p, scratch); err != nil {
			return nil, err
		}
	}
	files := make([]file, len(names))
	for i, name := range names {
		text, err := p.read(name, new(bytes.Buffer))
		if err != nil {
			return nil, err
		}
		if filepath.IsAbs(name) {
			name = engine.CgoFile(p.Dir, i)
		}
		files[i] = file{p.abs(name), text}
	}
	return files, nil
}

func (l *loader) newSource(p *pkg) *engine.Source {
	return &engine.Source{Path: p.path, Fset: l.fset, GoVersion: p.goVersion(), Sizes: types.SizesFor("gc", l.env.GOARCH)}
}

func (l *loader) parse(p *pkg, files []file) (*engine.Source, error) {
	s := l.newSource(p)
	for _, f := range files {
		if err := s.Parse(f.name, f.text); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// resolve returns the package that p means by an import path, or nil for C.
func (l *loader) resolve(p *pkg, path string) *pkg { return l.byID[cmp.Or(p.ImportMap[path], path)] }

// importSpecs reads no further than the imports. The full parse reports errors.
func importSpecs(files []file) (specs []*ast.ImportSpec) {
	for _, f := range files {
		head, _ := parser.ParseFile(token.NewFileSet(), f.name, f.text, parser.ImportsOnly|parser.SkipObjectResolution)
		specs = append(specs, head.Imports...)
	}
	return specs
}

// used returns the imports of p whose names are used.
func (l *loader) used(p *pkg, specs []*ast.ImportSpec, used func(name string) bool) (needs []*pkg) {
	for _, spec := range specs {
		q := l.resolve(p, engine.ImportPath(spec))
		if q == nil || q.path == "unsafe" || slices.Contains(needs, q) {
			continue
		}
		name := q.Name
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if name == "." || name != "_" && used(name) {
			needs = append(needs, q)
		}
	}
	return needs
}

// importTypes waits for the types of those imports of p that are used, and returns them.
func (l *loader) importTypes(p *pkg, specs []*ast.ImportSpec, used func(name string) bool) (engine.Importer, []*pkg, error) {
	needs := l.used(p, specs, used)
	made, err := each(needs, func(q *pkg) (*types.Package, error) { return l.typesFor(p, q) })
	return func(path string) (*types.Package, error) {
		q := l.resolve(p, path)
		switch i := slices.Index(needs, q); {
		case i >= 0:
			return made[i], nil
		case path == "C":
			q = &pkg{path: "C", Name: "C"}
		case q == nil:
			return nil, fmt.Errorf("go list did not name it; was %s edited just now?", p.path)
		}
		empty := types.NewPackage(q.path, q.Name)
		empty.MarkComplete()
		return empty, nil
	}, needs, err
}

func (p *pkg) types() (*types.Package, error) {
	a, err := p.api()
	if err != nil {
		return nil, err
	}
	return a.types, nil
}

// check checks a package with its bodies. Unless it fails, the caller holds a
// core, which it must release when it has dropped the syntax.
func (l *loader) check(p *pkg) (*engine.Source, []*pkg, error) {
	if err := l.acquire(); err != nil {
		return nil, nil, err
	}
	files, err := l.readFiles(p)
	specs := importSpecs(files)
	l.release()
	if err != nil {
		return nil, nil, err
	}
	imports, needs, err := l.importTypes(p, specs, func(string) bool { return true })
	if err != nil {
		return nil, nil, err
	}
	if err := l.acquire(); err != nil {
		return nil, nil, err
	}
	s, err := l.parse(p, files)
	if err == nil {
		if !p.own {
			s.ShortenTables()
		}
		err = s.Check(imports, true)
	}
	if err != nil {
		l.release()
		return nil, nil, err
	}
	return s, needs, nil
}
