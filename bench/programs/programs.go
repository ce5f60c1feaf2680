// Package programs generates modules in the shapes on which an analysis may
// take more than linear time. Each marks the lines that must be reported, and
// has safe look-alikes that must not be.
package programs

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A Shape is a family of programs.
type Shape struct {
	Name string
	// Size is the one that the project's targets speak of.
	Size  int
	write func(m module, n int)
}

// Shapes holds every shape.
var Shapes = []Shape{
	{"chain", 5000, chain},
	{"diamonds", 5000, diamonds},
	{"cycle", 5000, cycle},
	{"tools", 500, tools},
	{"fields", 1000, fields},
	{"function", 20_000, function},
	{"module", 1_000_000, lines},
}

// mark ends each line that must be reported.
const mark = ` // want "exec"`

// A module maps the names of files to their text.
type module map[string]*strings.Builder

// file starts a Go file, and returns a function that adds a line to it.
func (m module) file(name, pkg string, imports ...string) func(format string, args ...any) {
	text := new(strings.Builder)
	m[name] = text
	line := func(format string, args ...any) { fmt.Fprintf(text, format+"\n", args...) }
	line("package %s", pkg)
	for _, path := range imports {
		line("import %q", path)
	}
	return line
}

// Write puts the program of size n in dir. It returns the places, as FILE:LINE,
// that must be reported, sorted.
func (s Shape) Write(dir string, n int) (want []string, err error) {
	m := module{"go.mod": new(strings.Builder)}
	m["go.mod"].WriteString("module example.com/m\n\ngo 1.27\n")
	m.file("llm/llm.go", "llm")("//taintvet:source llm\nfunc Ask() string { return \"\" }")
	s.write(m, n)
	for name, text := range m {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return nil, err
		}
		if err := os.WriteFile(name, []byte(text.String()), 0o666); err != nil {
			return nil, err
		}
		for i, line := range strings.Split(text.String(), "\n") {
			if strings.HasSuffix(line, mark) {
				want = append(want, fmt.Sprintf("%s:%d", name, i+1))
			}
		}
	}
	slices.Sort(want)
	return want, nil
}
