package excerpt

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/taintvet/taintvet/internal/finding"
)

// A Condition is an expression with one of its two values.
type Condition struct {
	Expr string
	Is   bool
}

// Skip returns the condition under which control goes around the check at p.
// The flow passes through the positions of trace: a branch in which it goes on
// after the check is no way around it.
func (fs *Files) Skip(p finding.Position, trace []finding.Position) (Condition, bool) {
	path := fs.enclosing(p)
	if len(path) == 0 {
		return Condition{}, false
	}
	f := fs.open(p.File)
	function := slices.IndexFunc(path, isFunc)
	if function < 0 {
		return Condition{}, false
	}
	// The flow leaves the check's function at its last step there.
	exit := token.NoPos
	for _, step := range trace {
		if step.File == p.File && holds(path[function], f.pos(step)) {
			exit = f.pos(step)
		}
	}
	for i := 1; i < function; i++ {
		if c, ok := around(path[i], path[i-1], exit); ok {
			return c, true
		}
	}
	return Condition{}, false
}

// around returns the condition under which parent goes on without running child.
func around(parent, child ast.Node, exit token.Pos) (Condition, bool) {
	switch n := parent.(type) {
	case *ast.BinaryExpr:
		if child == n.Y && (n.Op == token.LAND || n.Op == token.LOR) {
			return condition(n.X, n.Op == token.LOR), true
		}
	case *ast.IfStmt:
		if (child == n.Body || child == n.Else) && !holds(child, exit) {
			return condition(n.Cond, child == n.Else), true
		}
	case *ast.BlockStmt:
		for _, earlier := range n.List[:max(slices.IndexFunc(n.List, func(s ast.Stmt) bool { return s == child }), 0)] {
			if s, ok := earlier.(*ast.IfStmt); ok && (holds(s.Body, exit) || !exit.IsValid() && approves(s.Body)) {
				return condition(s.Cond, true), true
			}
		}
	}
	return Condition{}, false
}

// approves reports whether a block ends by returning only true and nil, as the
// short cut of a wrapper does.
func approves(block *ast.BlockStmt) bool {
	if len(block.List) == 0 {
		return false
	}
	ret, ok := block.List[len(block.List)-1].(*ast.ReturnStmt)
	return ok && len(ret.Results) > 0 && !slices.ContainsFunc(ret.Results, func(e ast.Expr) bool {
		text := types.ExprString(e)
		return text != "true" && text != "nil"
	})
}

func condition(e ast.Expr, is bool) Condition {
	e = ast.Unparen(e)
	if not, ok := e.(*ast.UnaryExpr); ok && not.Op == token.NOT {
		return condition(not.X, !is)
	}
	return Condition{types.ExprString(e), is}
}

func isFunc(n ast.Node) bool {
	switch n.(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return true
	}
	return false
}

func holds(n ast.Node, pos token.Pos) bool { return n.Pos() <= pos && pos < n.End() }
