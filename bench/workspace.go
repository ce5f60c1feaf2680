package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// A workspace is a copy of the module, with caches of its own.
type workspace struct {
	ctx                   context.Context
	scratch, dir          string
	taintvet, gosec, self string
	// vetKey is a build tag that selects no file. A new one empties vet's part of the build cache.
	vetKey string
	bodies []body
	edits  int
}

func newWorkspace(ctx context.Context, o options, scratch string, needsGosec bool) (w *workspace, err error) {
	w = &workspace{ctx: ctx, scratch: scratch, dir: filepath.Join(scratch, "module"), vetKey: rand.Text()}
	if _, err := os.Stat(filepath.Join(o.dir, "go.mod")); err != nil {
		return nil, fmt.Errorf("give the root of a module: %w", err)
	}
	if w.self, err = os.Executable(); err != nil {
		return nil, err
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
	w.bodies, err = w.listBodies(o.edit)
	return w, err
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

// forget loses every analysis, and keeps what is compiled.
func (w *workspace) forget() error {
	w.vetKey = rand.Text()
	return os.RemoveAll(w.cache())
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
