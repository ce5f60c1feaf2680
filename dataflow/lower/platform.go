package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"regexp"
	"slices"
)

// platform holds, in order, the places where code asks which system it runs
// on. The type checker has answered for one system, but a finding must hold
// for all (P5), so a function with such a place keeps its constant branches.
type platform []token.Pos

// systemName matches constants that files with build constraints, or other
// packages, are likely to set by system.
var systemName = regexp.MustCompile(`(?i)goos|goarch|windows|linux|darwin|macos|unix|posix|plan9|wasm|bsd`)

func findPlatform(files []*ast.File, info *types.Info) (places platform) {
	varies := map[types.Object]bool{}
	asks := func(id *ast.Ident) bool {
		c, ok := info.Uses[id].(*types.Const)
		if !ok {
			return false
		}
		if _, seen := varies[c]; !seen {
			varies[c] = systemName.MatchString(c.Name())
		}
		return varies[c]
	}
	var specs []*ast.ValueSpec
	for _, file := range files {
		for n := range ast.Preorder(file) {
			if decl, ok := n.(*ast.GenDecl); ok && decl.Tok == token.CONST {
				for _, spec := range decl.Specs {
					specs = append(specs, spec.(*ast.ValueSpec))
				}
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, spec := range specs {
			for i, value := range spec.Values {
				for n := range ast.Preorder(value) {
					if id, ok := n.(*ast.Ident); ok && asks(id) && !varies[info.Defs[spec.Names[i]]] {
						varies[info.Defs[spec.Names[i]]], changed = true, true
					}
				}
			}
		}
	}
	for id := range info.Uses {
		if asks(id) {
			places = append(places, id.Pos())
		}
	}
	slices.Sort(places)
	return places
}

// within reports whether the syntax holds one of the places.
func (p platform) within(n ast.Node) bool {
	if n == nil {
		return len(p) > 0
	}
	i, _ := slices.BinarySearch(p, n.Pos())
	return i < len(p) && p[i] < n.End()
}
