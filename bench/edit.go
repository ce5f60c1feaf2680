package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A body is where a function's statements start.
type body struct {
	file   string
	offset int
}

// listBodies returns the functions that people write, in the named file or else in the whole module.
func (w *workspace) listBodies(named string) (bodies []body, err error) {
	names := []string{filepath.Join(w.dir, named)}
	if named == "" {
		if names, err = w.goCommand(w.dir, "list", "-f", `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`, "./..."); err != nil {
			return nil, err
		}
	}
	for _, name := range names {
		f, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		if ast.IsGenerated(f) {
			continue
		}
		for _, decl := range f.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil {
				bodies = append(bodies, body{name, int(fn.Body.Lbrace-f.FileStart) + 1})
			}
		}
	}
	if len(bodies) == 0 {
		return nil, errors.New("there is no function to edit; name a file with -edit")
	}
	return bodies, nil
}

// bodyFor spreads the runs evenly over the module: what an edit costs go vet depends on how much imports it.
func (w *workspace) bodyFor(run, runs int) body { return w.bodies[(2*run+1)*len(w.bodies)/(2*runs)] }

// The statements of an edit: one that changes the flow graph, so that the program is solved again, and one that does not.
const (
	movesData   = "println(append([]string{}, %q));"
	movesNoData = "println(%q);"
)

// edit adds a statement that no cache has seen, and moves the lines below it by a new amount.
// Export data holds line numbers, so a repeated amount would spare the second tool compiling most importers.
func (w *workspace) edit(b body, statement string) (undo func() error, err error) {
	text, err := os.ReadFile(b.file)
	if err != nil {
		return nil, err
	}
	w.edits++
	edited := slices.Concat(text[:b.offset], fmt.Appendf(nil, strings.Repeat("\n", w.edits)+statement, rand.Text()), text[b.offset:])
	return func() error { return os.WriteFile(b.file, text, 0o666) }, os.WriteFile(b.file, edited, 0o666)
}
