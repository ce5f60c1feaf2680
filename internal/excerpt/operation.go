package excerpt

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
)

// Operation returns the call, assignment or field value at p on one line.
// Layout, comments and the spelling of numbers do not change it, nor do the
// bodies of the literals in it.
func (fs *Files) Operation(p finding.Position) string {
	for _, node := range fs.enclosing(p) {
		switch n := node.(type) {
		case *ast.CallExpr:
			return canonical(n)
		case *ast.GoStmt:
			return canonical(n.Call)
		case *ast.DeferStmt:
			return canonical(n.Call)
		case *ast.KeyValueExpr:
			return canonical(n.Key) + ": " + canonical(n.Value)
		case *ast.AssignStmt:
			return canonical(n.Lhs...) + " = " + canonical(n.Rhs...)
		case ast.Stmt:
			return ""
		}
	}
	return ""
}

func canonical(list ...ast.Expr) string {
	texts := make([]string, len(list))
	for i, e := range list {
		ast.Inspect(e, respell)
		texts[i] = types.ExprString(e)
	}
	return strings.Join(texts, ", ")
}

// respell undoes what formatters do to numbers: 0XFF to 0xFF, 0644 to 0o644.
func respell(n ast.Node) bool {
	if lit, ok := n.(*ast.BasicLit); ok && (lit.Kind == token.INT || lit.Kind == token.FLOAT) {
		lit.Value = strings.Replace(strings.ToLower(lit.Value), "0o", "0", 1)
	}
	return true
}
