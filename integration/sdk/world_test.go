package sdk

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/model"
)

// modules holds the directories of the modules of cases.
var modules = []string{"testdata", "testdata/older"}

// guard has a model too, and cases in the module of examples.
const guard = "github.com/taintvet/taintvet/guard"

// A world holds real packages by their path without a major version: one for
// each release and system that was loaded.
type world map[string][]*types.Package

var loadWorld = sync.OnceValues(func() (world, error) {
	w := world{}
	for _, dir := range modules {
		if err := w.load(dir, "linux", "./..."); err != nil {
			return nil, err
		}
	}
	if err := w.load("../..", "linux", "std", guard); err != nil {
		return nil, err
	}
	if err := w.load(modules[0], "darwin", "syscall", "golang.org/x/sys/unix"); err != nil {
		return nil, err
	}
	return w, w.load(modules[0], "windows", "syscall", "golang.org/x/sys/windows")
})

// load type-checks declarations from source, which is far quicker than compiling.
func (w world) load(dir, system string, patterns ...string) error {
	roots, err := packages.Load(&packages.Config{
		Mode:      packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes,
		Dir:       dir,
		Env:       append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0", "GOWORK=off"),
		ParseFile: parseDeclarations,
	}, patterns...)
	if err != nil {
		return err
	}
	for p := range packages.Postorder(roots) {
		for _, e := range p.Errors {
			// Without the bodies, imports go unused.
			if e.Kind != packages.TypeError {
				return fmt.Errorf("loading %s: %w", p.PkgPath, e)
			}
		}
		path := model.Unversioned(p.PkgPath)
		w[path] = append(w[path], p.Types)
	}
	return nil
}

func parseDeclarations(fset *token.FileSet, name string, src []byte) (*ast.File, error) {
	file, err := parser.ParseFile(fset, name, src, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			fn.Body = nil
		}
	}
	return file, nil
}

// symbols maps a name, as the catalogue spells it, to its declaration in each release.
type symbols map[string][]types.Object

// below returns what the packages of a library declare.
func (w world) below(library string) symbols {
	all := symbols{}
	for path, releases := range w {
		if !covers(library, path) {
			continue
		}
		for _, pkg := range releases {
			for _, name := range pkg.Scope().Names() {
				all.add(path+"."+name, pkg.Scope().Lookup(name))
			}
		}
	}
	return all
}

func (s symbols) add(name string, obj types.Object) {
	s[name] = append(s[name], obj)
	if _, ok := obj.(*types.TypeName); !ok {
		return
	}
	receiver := obj.Type()
	if !types.IsInterface(receiver) {
		receiver = types.NewPointer(receiver)
	}
	for method := range types.NewMethodSet(receiver).Methods() {
		s.add(name+"."+method.Obj().Name(), method.Obj())
	}
	if fields, ok := obj.Type().Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			s.add(name+"."+field.Name(), field)
		}
	}
}

func covers(library, pkgPath string) bool {
	return strings.HasPrefix(model.Unversioned(pkgPath)+"/", library+"/")
}

func isStandard(library catalogue.Library) bool {
	top, _, _ := strings.Cut(library.Path, "/")
	return !strings.Contains(top, ".")
}

func isThirdParty(library catalogue.Library) bool {
	return !isStandard(library) && library.Path != guard
}

func libraries(t *testing.T) []catalogue.Library {
	t.Helper()
	all, err := catalogue.Libraries()
	if err != nil {
		t.Fatal(err)
	}
	return all
}
