package vet

import (
	"encoding/json"
	"errors"
	"fmt"
	"go/build"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/enclosing"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/unit"
)

// namedFiles is the path of the package in go vet a.go b.go.
const namedFiles = "command-line-arguments"

// A job is go vet's description of one unit.
type job struct {
	ID, Compiler, Dir, ImportPath, GoVersion string
	Module                                   *struct{ Version string }
	GoFiles                                  []string
	ImportMap, PackageFile, PackageVetx      map[string]string
	Standard                                 map[string]bool
	VetxOnly                                 bool
	VetxOutput, Stdout                       string
}

func readJob(file string) (*job, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	j := new(job)
	if err := json.Unmarshal(data, j); err != nil {
		return nil, fmt.Errorf("reading %s: %w", file, err)
	}
	// A go vet that tells of modules in another way must not make all code pass for standard.
	if j.isStandard() && !strings.HasPrefix(j.Dir, filepath.Join(os.Getenv("GOROOT"), "src")+string(filepath.Separator)) {
		return nil, fmt.Errorf("go vet names no module for %s; use Go 1.27 or later in module mode, or run taintvet without go vet", j.ImportPath)
	}
	return j, nil
}

func (j *job) isStandard() bool { return j.Module == nil && j.ImportPath != namedFiles }

func (j *job) isOwn() bool { return !j.isStandard() && (j.Module == nil || j.Module.Version == "") }

func (j *job) run() (*unit.Fact, []unit.Diagnostic, error) {
	own := j.isOwn()
	if j.isStandard() && !unit.ReadsStandard(j.ImportPath) {
		return new(unit.Fact), nil, nil
	}
	if !own && catalogue.Builtin().Modelled(j.ImportPath) {
		// Its results may have the types, and so the methods, of what it imports.
		fact, err := j.importFacts(slices.Collect(maps.Keys(j.ImportMap)))
		return fact, nil, err
	}

	s, imports, err := j.parse()
	if err != nil {
		return nil, nil, err
	}
	fact, err := j.importFacts(imports)
	if err != nil {
		return nil, nil, err
	}
	if fact.Failure != "" {
		return nil, nil, errors.New(fact.Failure)
	}
	forTest := &unit.Fact{ForTest: true}
	if fact.ForTest || len(s.Files) == 0 {
		return forTest, nil, nil
	}
	hasTests := len(s.Files) < len(j.GoFiles)
	if !own {
		s.ShortenTables()
	}
	if err := s.Check(j.importer(s.Fset), true); err != nil {
		return nil, nil, err
	}
	if err := fact.Add(s, own); err != nil || !own {
		return fact, nil, err
	}
	diagnostics, err := j.judge(fact)
	if hasTests {
		fact = forTest
	}
	return fact, diagnostics, err
}

// parse reads the files that are not tests, and returns the paths that they import.
func (j *job) parse() (s *engine.Source, imports []string, err error) {
	s = &engine.Source{
		Path: j.ImportPath, Fset: token.NewFileSet(), GoVersion: j.GoVersion,
		Sizes: types.SizesFor("gc", build.Default.GOARCH),
	}
	for i, name := range j.GoFiles {
		if engine.IsTest(name) {
			continue
		}
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, nil, err
		}
		if filepath.Dir(name) != j.Dir {
			name = engine.CgoFile(j.Dir, i)
		}
		if err := s.Parse(name, text); err != nil {
			return nil, nil, err
		}
		for _, spec := range s.Files[len(s.Files)-1].Imports {
			imports = append(imports, engine.ImportPath(spec))
		}
	}
	return s, imports, nil
}

// importer reads types from what the compiler wrote.
func (j *job) importer(fset *token.FileSet) engine.Importer {
	compiled := importer.ForCompiler(fset, j.Compiler, func(path string) (io.ReadCloser, error) {
		if j.PackageFile[path] == "" {
			return nil, fmt.Errorf("go vet gave no export data for %s; run taintvet without go vet", path)
		}
		return os.Open(j.PackageFile[path])
	})
	return func(path string) (*types.Package, error) { return compiled.Import(j.ImportMap[path]) }
}

// judge solves the closure. A package with tests is two units with one
// closure, and a new baseline changes no closure, so results are cached.
func (j *job) judge(fact *unit.Fact) ([]unit.Diagnostic, error) {
	root := enclosing.Module(j.Dir)
	gate, err := unit.LoadGate(root, "")
	if err != nil {
		return nil, err
	}
	tool, err := cache.Tool()
	if err != nil {
		return nil, err
	}
	key := cache.NewHash("unit").Key(tool).Text(gate.Config.Hash()).Bytes(fact.Encode()).Sum()
	result, err := engine.Remember(cache.Default(), key, func() (*finding.Result, error) {
		return unit.Closure{Fact: fact, Open: openHolder}.Solve(gate.Config)
	})
	if err != nil {
		return nil, err
	}
	return fact.Report(gate, result.Findings, root), nil
}
