// Package excerpt reads back the code that a position points at: its line, its
// operation in a form that survives reformatting, and the condition around it.
//
// Only Go files are read, since a line directive can name any file. A position
// that cannot be read yields nothing.
package excerpt

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf16"

	"golang.org/x/tools/go/ast/astutil"

	"github.com/taintvet/taintvet/internal/finding"
)

// Files reads and parses each file at most once. The zero value is ready to use.
type Files struct {
	files map[string]*file
}

type file struct {
	data  []byte
	lines []string

	// Set by parse.
	syntax *ast.File
	tokens *token.File
}

func (fs *Files) open(name string) *file {
	if f := fs.files[name]; f != nil {
		return f
	}
	f := new(file)
	if filepath.Ext(name) == ".go" {
		f.data, _ = os.ReadFile(name)
		f.lines = strings.Split(string(bytes.TrimSuffix(f.data, []byte("\n"))), "\n")
	}
	if fs.files == nil {
		fs.files = map[string]*file{}
	}
	fs.files[name] = f
	return f
}

// Line returns the text of a line, without its ending.
func (fs *Files) Line(name string, number int) string {
	lines := fs.open(name).lines
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSuffix(lines[number-1], "\r")
}

// Span returns, in UTF-16 units from 1, the column of p and the one after the end of its line.
func (fs *Files) Span(p finding.Position) (start, end int) {
	line := fs.Line(p.File, p.Line)
	column := func(prefix string) int {
		return len(utf16.Encode([]rune(strings.TrimPrefix(prefix, "\ufeff")))) + 1
	}
	start = column(line[:min(max(p.Column-1, 0), len(line))])
	return start, max(column(line), start+1)
}

func (f *file) parse() {
	if f.syntax != nil {
		return
	}
	fset := token.NewFileSet()
	// With source in hand, the parser returns a tree whatever its errors.
	f.syntax, _ = parser.ParseFile(fset, "", string(f.data), parser.SkipObjectResolution)
	f.tokens = fset.File(f.syntax.FileStart)
}

// pos returns the place of p in the file's tree, or NoPos.
func (f *file) pos(p finding.Position) token.Pos {
	f.parse()
	if p.Line < 1 || p.Line > f.tokens.LineCount() {
		return token.NoPos
	}
	return f.tokens.LineStart(p.Line) + token.Pos(max(p.Column-1, 0))
}

// enclosing returns the nodes around p, innermost first.
func (fs *Files) enclosing(p finding.Position) []ast.Node {
	f := fs.open(p.File)
	pos := f.pos(p)
	if !pos.IsValid() {
		return nil
	}
	path, _ := astutil.PathEnclosingInterval(f.syntax, pos, pos+1)
	return path
}
