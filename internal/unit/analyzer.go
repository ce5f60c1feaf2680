package unit

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/finding"
)

// Reach says which package facts a go/analysis driver shows to a package.
type Reach uint8

// The reaches.
const (
	Direct     Reach = iota // those of its imports, as every driver does
	Transitive              // those of all its dependencies, so that graphs need no forwarding
)

// An outcome passes from the analyzer that solves to the one that reports.
type outcome struct {
	diagnostics []Diagnostic
	failure     string
}

// NewAnalyzer returns the analyzer that reports. It requires one other, which
// owns the facts, and whose name changes with the gate: drivers cache by name.
func NewAnalyzer(g Gate, reach Reach) *analysis.Analyzer {
	solver := &analysis.Analyzer{
		Name:       Name + "_" + g.Hash().String()[:16],
		Doc:        "carry flow graphs to importers, and solve them",
		FactTypes:  []analysis.Fact{new(Fact)},
		ResultType: reflect.TypeFor[*outcome](),
		Run: func(pass *analysis.Pass) (any, error) {
			fact, diagnostics, err := analyze(pass, g, reach)
			if err != nil {
				// Drivers cache the facts of a run that failed, and forget its error.
				fact = &Fact{Failure: err.Error()}
			}
			if len(fact.Chunks) > 0 || fact.Failure != "" {
				pass.ExportPackageFact(fact)
			}
			return &outcome{diagnostics, fact.Failure}, nil
		},
	}
	return reporter(solver)
}

// Replay returns an analyzer that reports what find gives for each package. It requires
// one other, whose name holds key, which must change with anything that find gives.
func Replay(key cache.Key, find func(*analysis.Pass) ([]Diagnostic, error)) *analysis.Analyzer {
	return reporter(&analysis.Analyzer{
		Name:       Name + "_" + key.String()[:16],
		Doc:        "look up the findings of a whole program",
		ResultType: reflect.TypeFor[*outcome](),
		Run: func(pass *analysis.Pass) (any, error) {
			diagnostics, err := find(pass)
			return &outcome{diagnostics: diagnostics}, err
		},
	})
}

func reporter(solver *analysis.Analyzer) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name:     Name,
		Doc:      "report untrusted data that reaches a command, a file or a request\n\nUntrusted data comes from a model, an MCP peer, a retriever, the web or a file.",
		URL:      "https://github.com/taintvet/taintvet",
		Requires: []*analysis.Analyzer{solver},
		Run: func(pass *analysis.Pass) (any, error) {
			out := pass.ResultOf[solver].(*outcome)
			if out.failure != "" {
				return nil, errors.New(out.failure)
			}
			for _, d := range out.diagnostics {
				pass.Report(analysis.Diagnostic{Pos: place(pass.Fset, d.Pos), Category: d.Rule, Message: d.Message})
			}
			return nil, nil
		},
	}
}

func analyze(pass *analysis.Pass, g Gate, reach Reach) (*Fact, []Diagnostic, error) {
	files := slices.DeleteFunc(slices.Clone(pass.Files), func(f *ast.File) bool {
		return engine.IsTest(pass.Fset.File(f.FileStart).Name())
	})
	standard := len(files) > 0 && isStandard(pass)
	if len(files) == 0 || standard && !ReadsStandard(pass.Pkg.Path()) || pass.Pkg.Name() == "main" && strings.HasSuffix(pass.Pkg.Path(), ".test") {
		return new(Fact), nil, nil
	}
	imports := importsOf(pass, files)
	var facts []*Fact
	for _, pkg := range imports {
		if f := new(Fact); pass.ImportPackageFact(pkg, f) {
			if reach == Transitive {
				f = f.HeldBy(pkg.Path())
			}
			facts = append(facts, f)
		}
	}
	fact := Merge(facts)
	own := !standard && (pass.Module == nil || pass.Module.Version == "")
	if fact.Failure != "" || !own && catalogue.Builtin().Modelled(pass.Pkg.Path()) {
		return fact, nil, nil
	}

	s := &engine.Source{
		Path: pass.Pkg.Path(), Fset: pass.Fset, Files: files, GoVersion: pass.Pkg.GoVersion(), Sizes: pass.TypesSizes,
		Types: pass.Pkg, Info: pass.TypesInfo,
	}
	if len(files) < len(pass.Files) { // tests may add methods and initialisers
		if err := s.Check(importer(pass, files), true); err != nil {
			return nil, nil, err
		}
	}
	if err := fact.Add(s, own); err != nil || !own {
		return fact, nil, err
	}
	holders := map[string]*Fact{}
	for _, f := range pass.AllPackageFacts() {
		holders[f.Package.Path()], _ = f.Fact.(*Fact)
	}
	result, err := Closure{fact, func(path string) (*Fact, error) {
		if holders[path] == nil {
			return nil, fmt.Errorf("the driver has lost the fact of %s; clear its cache", path)
		}
		return holders[path], nil
	}}.Solve(g.Config)
	if err != nil {
		return nil, nil, err
	}
	return fact, fact.Report(g, result.Findings, g.Config.Root), nil
}

// ReadsStandard reports whether a package that comes with Go is read from its source, as slices is.
func ReadsStandard(path string) bool {
	return !strings.HasPrefix(path, "cmd/") && !catalogue.Builtin().Modelled(path)
}

// isStandard tells the standard library from other code that has no module.
func isStandard(pass *analysis.Pass) bool {
	if pass.Module != nil && pass.Module.Path != "" {
		return false
	}
	file := pass.Fset.Position(pass.Files[0].Package).Filename
	// GOROOT may be unknown here, or not the driver's. Its layout is always the same.
	root, ok := strings.CutSuffix(filepath.Dir(file), filepath.FromSlash("/src/"+pass.Pkg.Path()))
	if !ok {
		return false
	}
	_, err := os.Stat(filepath.Join(root, "src", "unsafe", "unsafe.go"))
	return err == nil
}

// importsOf returns the packages that the files import, sorted.
func importsOf(pass *analysis.Pass, files []*ast.File) (list []*types.Package) {
	for _, f := range files {
		for _, spec := range f.Imports {
			if name := pass.TypesInfo.PkgNameOf(spec); name != nil {
				list = append(list, name.Imported())
			}
		}
	}
	slices.SortFunc(list, func(a, b *types.Package) int { return cmp.Compare(a.Path(), b.Path()) })
	return slices.Compact(list)
}

// importer resolves import paths as the driver did.
func importer(pass *analysis.Pass, files []*ast.File) engine.Importer {
	return func(path string) (*types.Package, error) {
		for _, f := range files {
			for _, spec := range f.Imports {
				if name := pass.TypesInfo.PkgNameOf(spec); name != nil && engine.ImportPath(spec) == path {
					return name.Imported(), nil
				}
			}
		}
		return nil, errors.New("the driver did not import it")
	}
}

// place makes a position in any file, whether or not the driver has parsed it,
// by adding a file of that name whose earlier lines are empty.
func place(fset *token.FileSet, pos finding.Position) token.Pos {
	lines := make([]int, max(pos.Line, 1))
	for i := range lines {
		lines[i] = i
	}
	offset := len(lines) - 1 + max(pos.Column, 1) - 1
	file := fset.AddFile(pos.File, -1, offset+1)
	file.SetLines(lines)
	return file.Pos(offset)
}
