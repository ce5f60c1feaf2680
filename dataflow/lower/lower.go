// Package lower turns a type-checked package into its flow graph. It is the
// only part of the engine that sees syntax, go/types or SSA.
package lower

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"runtime/debug"

	"golang.org/x/tools/go/ssa"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// NewInfo returns a types.Info with the maps that [Package] needs.
func NewInfo() *types.Info {
	return &types.Info{
		Types:        map[ast.Expr]types.TypeAndValue{},
		Instances:    map[*ast.Ident]types.Instance{},
		Defs:         map[*ast.Ident]types.Object{},
		Uses:         map[*ast.Ident]types.Object{},
		Implicits:    map[ast.Node]types.Object{},
		Selections:   map[*ast.SelectorExpr]*types.Selection{},
		FileVersions: map[*ast.File]string{},
	}
}

// A lowerer holds what the functions of one package share.
type lowerer struct {
	fset  *token.FileSet
	pkg   *types.Package
	info  *types.Info
	out   *ir.Package
	files map[string]int32
	// sources holds the files that were parsed, whatever their //line comments call them.
	sources map[*token.File]bool
	typeTable
	declarations
	// assigned holds the expressions whose values a directive may be about,
	// with the line of their statement.
	assigned map[ast.Expr]token.Pos
	platform platform
	// spare is where the next function is put together.
	spare []ir.Instr
}

// Package returns the graph of a package. Own says that it is first-party.
func Package(fset *token.FileSet, pkg *types.Package, files []*ast.File, info *types.Info, own bool) (_ *ir.Package, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("internal error while reading %s: %v\n%s", pkg.Path(), r, debug.Stack())
		}
	}()
	l := &lowerer{
		fset: fset, pkg: pkg, info: info,
		out:      &ir.Package{Path: pkg.Path(), Main: pkg.Name() == "main", Types: []ir.Type{{Flags: ir.Refers}}},
		files:    map[string]int32{},
		sources:  map[*token.File]bool{},
		assigned: map[ast.Expr]token.Pos{},
		platform: findPlatform(files, info),
	}
	l.typeTable = typeTable{
		ids: map[types.Type]ir.TypeID{}, byKey: map[string]ir.TypeID{},
		locals: map[*types.TypeName]int{}, params: map[*types.TypeParam]int{},
	}
	l.declare(own)
	for _, file := range files {
		l.sources[l.fset.File(file.FileStart)] = true
		l.directives(file)
	}

	mode := ssa.BuildSerially | ssa.BareInits
	if len(l.assigned) > 0 {
		mode |= ssa.GlobalDebug
	}
	prog := ssa.NewProgram(fset, mode)
	createImports(prog, pkg, info)
	built := prog.CreatePackage(pkg, files, info, false)
	built.Build()

	l.function(built.Func("init"), l.qualify(pkg, "init"))
	for _, file := range files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil && decl.Name.Name != "_" {
				fn := prog.FuncValue(info.Defs[decl.Name].(*types.Func))
				l.function(fn, l.funcName(fn))
			}
		}
	}
	l.implementations()
	return l.out, nil
}

// createImports makes the SSA packages whose functions or variables pkg names.
// Creating one creates all of its members, so the rest are left out.
func createImports(prog *ssa.Program, pkg *types.Package, info *types.Info) {
	seen := map[*types.Package]bool{pkg: true, nil: true}
	for _, obj := range info.Uses {
		if p := obj.Pkg(); !seen[p] && obj.Parent() == p.Scope() {
			switch obj.(type) {
			case *types.Func, *types.Var:
				seen[p] = true
				prog.CreatePackage(p, nil, nil, true)
			}
		}
	}
}

// pos leaves out the positions of imports, which each driver knows more or less of.
func (l *lowerer) pos(p token.Pos) ir.Pos {
	source := l.fset.File(p)
	if !l.sources[source] {
		return ir.Pos{}
	}
	at := source.Position(p)
	file, ok := l.files[at.Filename]
	if !ok {
		l.out.Files = append(l.out.Files, at.Filename)
		file = int32(len(l.out.Files))
		l.files[at.Filename] = file
	}
	return ir.Pos{File: file, Line: int32(at.Line), Column: int32(max(at.Column, 1))}
}
