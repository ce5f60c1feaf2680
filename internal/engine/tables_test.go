package engine

import (
	"go/ast"
	"go/token"
	"strings"
	"testing"
)

func TestShortenTables(t *testing.T) {
	const size = 2 * longestTable
	for _, test := range []struct {
		typ, element, last string
		want               int
	}{
		{"[]string", `"a"`, `"z"`, longestTable},
		{"[][2]int", "{1, 2}", "{3, 4}", longestTable},
		{"[]string", `"a"`, "name", size},
		{"[]any", "1", "[]int{}", size},
		{"[...]int", "1", "2", size},
	} {
		s := &Source{Path: "p", Fset: token.NewFileSet()}
		if err := s.Parse("p.go", []byte("package p; var name string; var _ = "+test.typ+"{"+strings.Repeat(test.element+",", size-1)+test.last+"}")); err != nil {
			t.Fatal(err)
		}
		s.ShortenTables()
		if err := s.Check(nil, true); err != nil {
			t.Fatal(err)
		}
		table := s.Files[0].Decls[1].(*ast.GenDecl).Specs[0].(*ast.ValueSpec).Values[0].(*ast.CompositeLit)
		if len(table.Elts) != test.want {
			t.Errorf("%s{%s, ..., %s} keeps %d elements, want %d", test.typ, test.element, test.last, len(table.Elts), test.want)
		}
	}
}
