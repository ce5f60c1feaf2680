package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// directiveText returns what follows the colon. A space after the slashes is
// forgiven, since a directive that is silently a comment would hide a source.
func directiveText(c *ast.Comment) (string, bool) {
	text, ok := strings.CutPrefix(strings.TrimLeft(c.Text[2:], " \t"), "taintvet:")
	if !ok || c.Text[1] != '/' || c.Text[2] != 't' && (text == "" || text[0] == ' ' || c.Text[2] == '\t') {
		return "", false
	}
	return strings.TrimSpace(text), true
}

// directives records the file's directives, each with what it stands on.
func (l *lowerer) directives(file *ast.File) {
	var at *layout
	for _, group := range file.Comments {
		for _, c := range group.List {
			text, ok := directiveText(c)
			if !ok {
				continue
			}
			if at == nil {
				at = l.layOut(file)
			}
			line := at.file.Line(c.Pos())
			for line < at.file.LineCount() && !at.code[line] {
				line++
			}
			d := ir.Directive{Pos: l.pos(c.Pos()), Text: text, Line: l.pos(at.file.LineStart(line)).Line}
			for _, expr := range at.assigned[line] {
				d.Assigns = true
				if strings.HasPrefix(text, "source") {
					l.assigned[expr] = at.file.LineStart(line)
				}
			}
			if len(at.subjects[group]) == 0 {
				l.out.Directives = append(l.out.Directives, d)
			}
			for _, s := range at.subjects[group] {
				l.out.Directives = append(l.out.Directives, l.about(d, s))
			}
		}
	}
}

// A layout says what a file's comments can be about.
type layout struct {
	file     *token.File
	code     map[int]bool
	assigned map[int][]ast.Expr
	subjects map[*ast.CommentGroup][]subject
}

// A subject is a declaration, with the name of the type that it is a part of.
type subject struct {
	obj   types.Object
	owner string
}

func (l *lowerer) layOut(file *ast.File) *layout {
	at := &layout{l.fset.File(file.Pos()), map[int]bool{}, map[int][]ast.Expr{}, map[*ast.CommentGroup][]subject{}}
	attach := func(owner string, names []*ast.Ident, groups ...*ast.CommentGroup) {
		for _, name := range names {
			for _, group := range groups {
				if obj := l.info.Defs[name]; obj != nil && group != nil {
					at.subjects[group] = append(at.subjects[group], subject{obj, owner})
				}
			}
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n.(type) {
		case nil, *ast.CommentGroup:
			return false
		}
		line := at.file.Line(n.Pos())
		at.code[line], at.code[at.file.Line(n.End()-1)] = true, true
		switch n := n.(type) {
		case *ast.FuncDecl:
			attach("", []*ast.Ident{n.Name}, n.Doc)
		case *ast.AssignStmt:
			at.assigned[line] = append(append(at.assigned[line], n.Lhs...), n.Rhs...)
		case *ast.ValueSpec:
			for i := 0; i < len(n.Names) && n.Values != nil; i++ {
				at.assigned[line] = append(at.assigned[line], n.Names[i], n.Values[min(i, len(n.Values)-1)])
			}
		case *ast.TypeSpec:
			named, ok := l.info.Defs[n.Name].Type().(*types.Named)
			for _, f := range membersOf(n.Type) {
				if ok {
					attach(l.typeName(named), f.Names, f.Doc, f.Comment)
				}
			}
		}
		return true
	})
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok && decl.Tok == token.VAR {
			for _, spec := range decl.Specs {
				spec := spec.(*ast.ValueSpec)
				attach("", spec.Names, spec.Doc, spec.Comment)
				if !decl.Lparen.IsValid() {
					attach("", spec.Names, decl.Doc)
				}
			}
		}
	}
	return at
}

func membersOf(t ast.Expr) []*ast.Field {
	switch t := t.(type) {
	case *ast.StructType:
		return t.Fields.List
	case *ast.InterfaceType:
		return t.Methods.List
	}
	return nil
}

// about returns d, as a directive on s.
func (l *lowerer) about(d ir.Directive, s subject) ir.Directive {
	t := s.obj.Type()
	switch fn, isFunc := s.obj.(*types.Func); {
	case isFunc:
		sig := fn.Signature()
		d.On, d.Name, d.Results = ir.OnFunc, l.objectName(fn), int32(sig.Results().Len())
		for v := range sig.Params().Variables() {
			d.Params = append(d.Params, v.Name())
		}
		if d.Results == 1 {
			t = sig.Results().At(0).Type()
		}
	case s.owner != "":
		d.On, d.Name = ir.OnField, s.owner+"."+s.obj.Name()
	default:
		d.On, d.Name = ir.OnVar, l.pkg.Path()+"."+s.obj.Name()
	}
	if d.On != ir.OnFunc {
		t = deref(t)
	}
	basic, ok := t.Underlying().(*types.Basic)
	d.Bool = ok && basicKind(basic) == ir.Bool
	return d
}
