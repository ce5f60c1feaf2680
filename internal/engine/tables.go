package engine

import (
	"go/ast"
	"slices"
)

// longestTable is past the number of keys, and of shapes, that the engine tells apart.
const longestTable = 256

// ShortenTables cuts a dependency's long literals of plain constants, such as a
// tokenizer's vocabulary. They hold no flow, and can cost more than all else.
func (s *Source) ShortenTables() {
	for _, f := range s.Files {
		ast.Inspect(f, func(n ast.Node) bool {
			table, ok := n.(*ast.CompositeLit)
			if ok && len(table.Elts) > longestTable && table.Type != nil && !isCounted(table.Type) && isPlain(table.Elts[longestTable:]...) {
				table.Elts = slices.Clone(table.Elts[:longestTable])
			}
			return true
		})
	}
}

// isCounted reports whether a literal's elements give its type a length.
func isCounted(t ast.Expr) (counted bool) {
	if array, ok := t.(*ast.ArrayType); ok {
		_, counted = array.Len.(*ast.Ellipsis)
	}
	return counted
}

// isPlain reports whether some expressions name nothing.
func isPlain(list ...ast.Expr) bool {
	return !slices.ContainsFunc(list, func(e ast.Expr) bool {
		switch e := e.(type) {
		case *ast.BasicLit:
			return false
		case *ast.KeyValueExpr:
			return !isPlain(e.Key, e.Value)
		case *ast.CompositeLit:
			return e.Type != nil || !isPlain(e.Elts...)
		}
		return true
	})
}
