package driver

import (
	"bytes"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
)

// hollow appends Go source without its comments, function bodies and the
// elements of its composite literals, none of which a declaration's type depends
// on. That is most of a file, and skipping is far cheaper than parsing.
func hollow(out, src []byte) []byte {
	depth := 0       // of the braces being skipped
	counted := false // the next literal is a [...]T, whose elements give its length
	for i := 0; i < len(src); {
		start := i
		for i < len(src) && !delimits[src[i]] {
			i++
		}
		if depth == 0 {
			out = append(out, src[start:i]...)
			counted = counted || bytes.Contains(src[start:i], []byte("...")) && countedArray.Match(src[start:i])
		}
		if i == len(src) {
			break
		}
		text := src[i : i+tokenSize(src[i:])]
		i += len(text)
		switch {
		case text[0] == '{' && depth > 0:
			depth++
		case text[0] == '}' && depth > 0:
			if depth--; depth == 0 {
				out = append(out, "{}"...)
			}
		case depth > 0:
		case text[0] == '{' && !opensType(out):
			if counted {
				out, counted = append(out, '{'), false
			} else {
				depth = 1
			}
		case text[0] == '/' && len(text) > 1:
			if bytes.IndexByte(text, '\n') >= 0 {
				out = append(out, '\n')
			} else {
				out = append(out, ' ')
			}
		default:
			out = append(out, text...)
		}
	}
	return out
}

var countedArray = regexp.MustCompile(`\.\.\.\s*\]`)

var delimits = [256]bool{'{': true, '}': true, '/': true, '"': true, '\'': true, '`': true}

// tokenSize returns the length of the comment, literal or single byte that src starts with.
func tokenSize(src []byte) int {
	through := func(from int, end string) int {
		if n := bytes.Index(src[from:], []byte(end)); n >= 0 {
			return from + n + len(end)
		}
		return len(src)
	}
	switch c := src[0]; {
	case c == '`':
		return through(1, "`")
	case c == '"' || c == '\'':
		for i := 1; i < len(src); i++ {
			switch src[i] {
			case c:
				return i + 1
			case '\\':
				i++
			}
		}
		return len(src)
	case bytes.HasPrefix(src, []byte("//")):
		return through(2, "\n")
	case bytes.HasPrefix(src, []byte("/*")):
		return through(2, "*/")
	}
	return 1
}

// opensType reports whether a brace after src starts a list of fields or methods.
// An identifier that only ends like the keyword costs time, and no more.
func opensType(src []byte) bool {
	src = bytes.TrimRight(src, " \t\r\n")
	return bytes.HasSuffix(src, []byte("struct")) || bytes.HasSuffix(src, []byte("interface"))
}

// prune drops the declarations that the exported ones do not lead to. It goes
// by names alone, and so may keep too much. It returns the names that qualify
// another, which include those of the imports that are still used.
func prune(files []*ast.File) (qualifiers map[string]bool) {
	declares := map[string][]ast.Node{} // a type's name also brings its methods
	for _, f := range files {
		for _, decl := range f.Decls {
			eachDeclared(decl, func(name string, n ast.Node) { declares[name] = append(declares[name], n) })
		}
	}
	qualifiers = map[string]bool{}
	kept := map[ast.Node]bool{}
	var queue []ast.Node
	keep := func(name string) {
		queue = append(queue, declares[name]...)
		delete(declares, name)
	}
	delete(declares, "_")
	for name := range declares {
		if token.IsExported(name) {
			keep(name)
		}
	}
	var visit func(ast.Node) bool
	visit = func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.Ident:
			keep(n.Name)
		case *ast.Field:
			ast.Inspect(n.Type, visit)
			return false
		case *ast.SelectorExpr:
			if x, ok := n.X.(*ast.Ident); ok {
				qualifiers[x.Name] = true
			}
			ast.Inspect(n.X, visit)
			return false
		}
		return true
	}
	for len(queue) > 0 {
		n := queue[len(queue)-1]
		if queue = queue[:len(queue)-1]; !kept[n] {
			kept[n] = true
			ast.Inspect(n, visit)
		}
	}
	for _, f := range files {
		f.Decls = slices.DeleteFunc(f.Decls, func(decl ast.Decl) bool {
			d, ok := decl.(*ast.GenDecl)
			if !ok || d.Tok == token.CONST {
				return !kept[decl]
			}
			d.Specs = slices.DeleteFunc(d.Specs, func(s ast.Spec) bool { return d.Tok != token.IMPORT && !kept[s] })
			return len(d.Specs) == 0
		})
	}
	return qualifiers
}

// eachDeclared yields the names in a declaration, each with the least part that
// can stand alone. Constants stay together, because of iota.
func eachDeclared(decl ast.Decl, yield func(string, ast.Node)) {
	switch d := decl.(type) {
	case *ast.FuncDecl:
		if d.Recv == nil || len(d.Recv.List) == 0 {
			yield(d.Name.Name, d)
			return
		}
		for n := range ast.Preorder(d.Recv.List[0].Type) {
			if id, ok := n.(*ast.Ident); ok {
				yield(id.Name, d)
				return
			}
		}
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch s := spec.(type) {
			case *ast.TypeSpec:
				yield(s.Name.Name, s)
				if target, ok := s.Type.(*ast.Ident); ok && s.Assign.IsValid() {
					yield(target.Name, s) // methods may be declared through the alias
				}
			case *ast.ValueSpec:
				for _, id := range s.Names {
					if d.Tok == token.CONST {
						yield(id.Name, d)
					} else {
						yield(id.Name, s)
					}
				}
			}
		}
	}
}
