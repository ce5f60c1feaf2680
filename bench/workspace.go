package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A workspace is a copy of the module, with caches of its own.
type workspace struct {
	ctx             context.Context
	scratch, dir    string
	taintvet, gosec string
	vetKey          string

	edited   string // relative to dir
	original []byte
	added    []byte
	body     int // the offset in original where a function's body starts
}

func newWorkspace(ctx context.Context, o options, scratch string, needsGosec bool) (w *workspace, err error) {
	w = &workspace{ctx: ctx, scratch: scratch, dir: filepath.Join(scratch, "module"), vetKey: rand.Text()}
	if _, err := os.Stat(filepath.Join(o.dir, "go.mod")); err != nil {
		return nil, fmt.Errorf("give the root of a module: %w", err)
	}
	if needsGosec {
		if w.gosec, err = findProgram(o.gosec); err != nil {
			return nil, fmt.Errorf("%w; run go install github.com/securego/gosec/v2/cmd/gosec@v2.30.0, or pass -gosec", err)
		}
	}
	if o.taintvet == "" {
		o.taintvet = filepath.Join(scratch, "taintvet")
		if _, err := w.goCommand(".", "build", "-o", o.taintvet, "github.com/taintvet/taintvet/cmd/taintvet"); err != nil {
			return nil, err
		}
	}
	if w.taintvet, err = findProgram(o.taintvet); err != nil {
		return nil, err
	}
	if err := w.copyModule(o.dir); err != nil {
		return nil, err
	}
	// This downloads and compiles all that go vet and gosec need, tests included.
	if _, err := w.goCommand(w.dir, "list", "-export", "-test", "-deps", "./..."); err != nil {
		return nil, err
	}
	return w, w.chooseEdit(o.edit)
}

func findProgram(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func (w *workspace) goCommand(dir string, args ...string) ([]string, error) {
	cmd := exec.CommandContext(w.ctx, "go", args...)
	cmd.Dir = dir
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], exit.Stderr)
	}
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' }), err
}

// copyModule keeps the replacements that lie outside the module where they are.
func (w *workspace) copyModule(from string) error {
	if err := os.CopyFS(w.dir, os.DirFS(from)); err != nil {
		return err
	}
	outside, err := w.goCommand(from, "list", "-deps", "-test", "-f",
		`{{with .Module}}{{with $r := .Replace}}{{if eq (printf "%.3s" $r.Path) "../"}}-replace={{$.Module.Path}}={{$r.Dir}}{{end}}{{end}}{{end}}`, "./...")
	if err == nil && len(outside) > 0 {
		_, err = w.goCommand(w.dir, append([]string{"mod", "edit"}, outside...)...)
	}
	return err
}

// chooseEdit finds the longest function of the named file, or else of the largest file that has one.
func (w *workspace) chooseEdit(named string) error {
	names := []string{filepath.Join(w.dir, named)}
	if named == "" {
		var err error
		if names, err = w.goCommand(w.dir, "list", "-f", `{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}`, "./..."); err != nil {
			return err
		}
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if len(text) <= len(w.original) {
			continue
		}
		f, err := parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		longest := token.NoPos
		for _, decl := range f.Decls {
			if fn, ok := decl.(*ast.FuncDecl); ok && fn.Body != nil && fn.End()-fn.Pos() > longest {
				longest = fn.End() - fn.Pos()
				w.edited, w.original, w.body = strings.TrimPrefix(name, w.dir+string(filepath.Separator)), text, int(fn.Body.Lbrace-f.FileStart)+1
			}
		}
	}
	if w.original == nil {
		return errors.New("there is no function to edit; name a file with -edit")
	}
	return nil
}

// edit adds a statement that no cache has seen. Each moves the lines below it, as
// real edits do; otherwise the flow graph would stay the same, and spare go vet's importers.
func (w *workspace) edit() error {
	w.added = fmt.Appendf(w.added, "\n\tprintln(%q);", rand.Text())
	text := slices.Concat(w.original[:w.body], w.added, w.original[w.body:])
	return os.WriteFile(filepath.Join(w.dir, w.edited), text, 0o666)
}

// forget loses every analysis, and keeps what is compiled. A comment in the
// config changes the key of taintvet's entries in go vet's cache.
func (w *workspace) forget() error {
	w.vetKey = rand.Text()
	name := filepath.Join(w.dir, ".taintvet.yml")
	if _, err := os.Stat(name); err != nil {
		name = filepath.Join(w.dir, ".taintvet.yaml")
	}
	f, err := os.OpenFile(name, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(f, "\n# %s\n", w.vetKey)
	return errors.Join(err, f.Close(), os.RemoveAll(w.cache()))
}

func (w *workspace) cache() string { return filepath.Join(w.scratch, "cache") }

// failure matches what go vet prints when a unit fails. Its exit code is that of findings.
var failure = regexp.MustCompile(`(?m)^(taintvet|go|vet|panic): `)

func (w *workspace) time(t tool, env ...string) (sample, error) {
	args := t.command(w)
	cmd := exec.CommandContext(w.ctx, args[0], args[1:]...)
	cmd.Dir = w.dir
	cmd.Env = append(append(cmd.Environ(), "TAINTVET_CACHE="+w.cache()), env...)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	wall := time.Since(start)
	if err != nil && (cmd.ProcessState.ExitCode() != t.found || args[0] == "go" && failure.Match(out)) {
		return sample{}, fmt.Errorf("%s: %w\n%s", t.name, err, out)
	}
	return sample{wall, peakMemory(cmd.ProcessState)}, nil
}
