package since

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
)

const directivePrefix = "//taintvet:"

// directives returns those of a file. A key holds the package, the declaration
// and the code that the directive stands on, so moving all three together is no
// change, and moving the directive alone is.
func directives(file, shownAs string) (list []statement) {
	data, _ := os.ReadFile(file)
	if !bytes.Contains(data, []byte(directivePrefix)) {
		return nil
	}
	fset := token.NewFileSet()
	syntax, _ := parser.ParseFile(fset, file, data, parser.ParseComments|parser.SkipObjectResolution)
	lines := strings.Split(string(data), "\n")
	for _, group := range syntax.Comments {
		for _, c := range group.List {
			if !strings.HasPrefix(c.Text, directivePrefix) {
				continue
			}
			at := fset.PositionFor(c.Pos(), false)
			code := strings.Fields(lines[at.Line-1][:at.Column-1])
			for next := fset.PositionFor(group.End(), false).Line; len(code) == 0 && next < len(lines); next++ {
				code = strings.Fields(lines[next])
			}
			text := strings.TrimSpace(c.Text)
			if name := declaration(syntax, c.Pos()); name != "" {
				text += " (in " + name + ")"
			}
			key := strings.Join([]string{filepath.Dir(shownAs), text, strings.Join(code, "")}, "\n")
			list = append(list, statement{key, text, finding.Position{File: shownAs, Line: at.Line, Column: at.Column}})
		}
	}
	return list
}

// declaration names the function or type that holds or follows pos.
func declaration(file *ast.File, pos token.Pos) string {
	for _, decl := range file.Decls {
		if decl.End() <= pos {
			continue
		}
		switch d := decl.(type) {
		case *ast.FuncDecl:
			if d.Recv.NumFields() > 0 {
				return strings.TrimPrefix(types.ExprString(d.Recv.List[0].Type), "*") + "." + d.Name.Name
			}
			return d.Name.Name
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if t, ok := spec.(*ast.TypeSpec); ok && t.End() > pos {
					return t.Name.Name
				}
			}
		}
		break
	}
	return ""
}
