package engine

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"go/version"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/lower"
)

// maxErrors bounds the type errors that are shown for a package.
const maxErrors = 10

// A Source is a package as syntax.
type Source struct {
	Path  string
	Fset  *token.FileSet
	Files []*ast.File
	// GoVersion is the language version, or "" for the newest.
	GoVersion string
	Sizes     types.Sizes

	// Types and Info are set by Check.
	Types *types.Package
	Info  *types.Info
}

// Parse adds a file.
func (s *Source) Parse(name string, text []byte) error {
	f, err := parser.ParseFile(s.Fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
	s.Files = append(s.Files, f)
	return err
}

// An Importer returns the package that an import declaration names.
type Importer func(path string) (*types.Package, error)

// Import implements [types.Importer].
func (f Importer) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	return f(path)
}

// Check checks the package's types. Without bodies, it cannot be lowered.
func (s *Source) Check(imports Importer, bodies bool) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("internal error while checking %s: %v\n%s", s.Path, r, debug.Stack())
		}
	}()
	var errs []error
	conf := types.Config{
		Importer: imports, GoVersion: s.GoVersion, Sizes: s.Sizes, IgnoreFuncBodies: !bodies,
		Error: func(err error) { errs = append(errs, err) },
	}
	if bodies {
		s.Info = lower.NewInfo()
	}
	s.Types, _ = conf.Check(s.Path, s.Fset, s.Files, s.Info)
	if len(errs) == 0 {
		return nil
	}
	if len(errs) > maxErrors {
		errs = append(errs[:maxErrors], fmt.Errorf("and %d more", len(errs)-maxErrors))
	}
	if version.Compare(version.Lang(s.GoVersion), version.Lang(runtime.Version())) > 0 {
		errs = append(errs, fmt.Errorf("taintvet was built with %s; install it again with %s or later", runtime.Version(), s.GoVersion))
	}
	return fmt.Errorf("%s does not type-check:\n%w", s.Path, errors.Join(errs...))
}

// Lower returns the encoded graph of a checked package, whose syntax it drops.
func (s *Source) Lower(own bool) ([]byte, error) {
	graph, err := lower.Package(s.Fset, s.Types, s.Files, s.Info, own)
	s.Files, s.Info = nil, nil
	if err != nil {
		return nil, err
	}
	return ir.Encode(graph), nil
}

// ImportPath returns the path in an import declaration.
func ImportPath(spec *ast.ImportSpec) string {
	path, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return path
}

// IsTest reports whether a file is one of a package's tests.
func IsTest(file string) bool { return strings.HasSuffix(file, "_test.go") }

// CgoFile names a file that cgo has written, since its real name differs from run to run.
// go/types would take all types in a file named _cgo_ for C's own.
func CgoFile(dir string, index int) string {
	return filepath.Join(dir, fmt.Sprintf("cgo-%d.go", index))
}
