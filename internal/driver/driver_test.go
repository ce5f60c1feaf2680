package driver

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/config"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write puts the files of an archive in dir, or in a new directory.
func write(t *testing.T, dir, archive string) string {
	if dir == "" {
		dir = filepath.Join(t.TempDir(), "a module")
	}
	for _, f := range txtar.Parse([]byte(archive)).Files {
		name := filepath.Join(dir, f.Name)
		must(t, os.MkdirAll(filepath.Dir(name), 0o777))
		must(t, os.WriteFile(name, f.Data, 0o666))
	}
	return dir
}

func analyse(t *testing.T, o Options) (*Outcome, error) {
	var err error
	if o.Config, err = config.Load(o.Dir, "", config.Overrides{}); err != nil {
		return nil, err
	}
	return Run(t.Context(), o)
}

// places returns the lines of the findings, as "a.go:1 b.go:2".
func places(out *Outcome) string {
	var list []string
	for _, f := range out.Result.Findings {
		list = append(list, fmt.Sprintf("%s:%d", filepath.Base(f.Pos.File), f.Pos.Line))
	}
	return strings.Join(list, " ")
}

func expect(t *testing.T, o Options, want string) *Outcome {
	t.Helper()
	out, err := analyse(t, o)
	must(t, err)
	if got := places(out); got != want {
		t.Errorf("found %q, want %q", got, want)
	}
	return out
}

// publish serves versions of example.com/dep from a directory, into a new module cache.
func publish(t *testing.T, versions map[string]string) {
	proxy := t.TempDir()
	const mod = "module example.com/dep\n"
	for version, code := range versions {
		var archive bytes.Buffer
		z := zip.NewWriter(&archive)
		for name, text := range map[string]string{"go.mod": mod, "dep.go": "package dep\n" + code} {
			w, err := z.Create("example.com/dep@" + version + "/" + name)
			must(t, err)
			fmt.Fprint(w, text)
		}
		must(t, z.Close())
		base := "example.com/dep/@v/" + version
		write(t, proxy, fmt.Sprintf("-- %s.mod --\n%s-- %[1]s.info --\n{\"Version\": %[3]q}", base, mod, version))
		must(t, os.WriteFile(filepath.Join(proxy, base+".zip"), archive.Bytes(), 0o666))
	}
	t.Setenv("GOPROXY", "file://"+filepath.ToSlash(proxy))
	t.Setenv("GONOSUMDB", "example.com")
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOFLAGS", "-mod=mod -modcacherw")
}

const (
	passes = "func Pass(s string) string { return s }\n"
	drops  = "func Pass(s string) string { return \"\" }\n"

	program = `
-- go.mod --
module example.com/m

go 1.27

require example.com/dep v1.0.0
-- llm/llm.go --
package llm

import "io"

type Reply[T any] struct{ Text T; Body io.Reader }

//taintvet:source llm
func Ask() Reply[string] { return Reply[string]{} }
-- tool/tool.go --
package tool

import "os/exec"

func Run(line string) { exec.Command(line).Run() }
-- agent/agent.go --
package agent

import (
	"example.com/dep"
	"example.com/m/llm"
	"example.com/m/tool"
)

func Turn() { tool.Run(dep.Pass(llm.Ask().Text)) }
-- agent/extra.go --
//go:build extra

package agent

import ("os"; "example.com/m/llm")

func Extra() { os.Remove(llm.Ask().Text) }
-- agent/agent_test.go --
package agent

import ("os"; "example.com/m/llm")

func init() { os.Remove(llm.Ask().Text) }
-- agent/outer_test.go --
package agent_test

import ("os"; "example.com/m/llm"; "example.com/m/agent")

func init() { agent.Turn(); os.Remove(llm.Ask().Text) }
-- main.go --
package main

import "example.com/m/agent"

func main() { agent.Turn() }
`
)

func newProgram(t *testing.T) (dir, cacheDir string) {
	publish(t, map[string]string{"v1.0.0": passes, "v1.1.0": drops})
	cacheDir = t.TempDir()
	t.Setenv(cache.Env, cacheDir)
	return write(t, "", program), cacheDir
}

// TestEdits edits a program step by step. The cache must change nothing but the work.
func TestEdits(t *testing.T) {
	dir, cacheDir := newProgram(t)
	write(t, dir, "-- .taintvet.yaml --\nprofile: default\n")
	const unknown = -1
	for _, step := range []struct {
		name, file, old, new string
		options              Options
		want                 string
		lowered, solved      int
	}{
		{name: "first", want: "tool.go:5", lowered: 5, solved: 1},
		{name: "nothing", want: "tool.go:5"},
		{name: "body", file: "tool/tool.go", old: "Command(line)", new: "Command(`ls`)", lowered: 1, solved: 1},
		{name: "undo", file: "tool/tool.go", old: "`ls`", new: "line", want: "tool.go:5"},
		{name: "lines", file: "tool/tool.go", old: "func Run", new: "func helper() {}\nfunc Run", want: "tool.go:6", lowered: 1, solved: 1},
		{name: "comment", file: "tool/tool.go", old: "func Run", new: "// Run runs.\n\tfunc Run", want: "tool.go:7", lowered: 1},
		{name: "line break", file: "tool/tool.go", old: "{ exec.Command", new: "{\nexec.Command", want: "tool.go:8", lowered: 1, solved: 1},
		{name: "lines back", file: "tool/tool.go", old: "// Run runs.\n\tfunc Run(line string) {\n", new: "func Run(line string) { ", want: "tool.go:6"},
		{name: "importer", file: "agent/agent.go", old: "Text))", new: "Text + ` `))", want: "tool.go:6", lowered: 1, solved: 1},
		{name: "signature", file: "tool/tool.go", old: "line string", new: "line string, _ ...int", want: "tool.go:6", lowered: 2, solved: 1},
		{name: "directive", file: "llm/llm.go", old: "//taintvet:source", new: "// taintvet source", lowered: 1, solved: 1},
		{name: "directive back", file: "llm/llm.go", old: "// taintvet source", new: "//taintvet:source", want: "tool.go:6"},
		{name: "config", file: ".taintvet.yaml", old: "profile: default", new: "trust: [llm]", solved: 1},
		{name: "config back", file: ".taintvet.yaml", old: "[llm]", new: "[web]", want: "tool.go:6", solved: 1},
		{name: "tags", options: Options{Tags: "extra"}, want: "extra.go:7 tool.go:6", lowered: unknown, solved: 1},
		{name: "tests", options: Options{Tests: true}, want: "agent_test.go:5 outer_test.go:5 tool.go:6", lowered: unknown, solved: 1},
		{name: "audit", options: Options{Audit: true}, want: "tool.go:6", solved: 1},
		{name: "overlap", options: Options{Patterns: []string{"./...", "./tool", "."}}, want: "tool.go:6"},
		{name: "imports", options: Options{Patterns: []string{"./agent"}}, want: "tool.go:6", solved: 1},
		{name: "version", file: "go.mod", old: "v1.0.0", new: "v1.1.0", lowered: 2, solved: 1},
	} {
		t.Run(step.name, func(t *testing.T) {
			if step.file != "" {
				name := filepath.Join(dir, step.file)
				before, err := os.Stat(name)
				must(t, err)
				text, err := os.ReadFile(name)
				must(t, err)
				must(t, os.WriteFile(name, bytes.Replace(text, []byte(step.old), []byte(step.new), 1), 0o666))
				must(t, os.Chtimes(name, before.ModTime(), before.ModTime())) // times prove nothing
			}
			step.options.Dir = dir
			t.Setenv(cache.Env, cacheDir)
			cached := expect(t, step.options, step.want)
			if w := cached.Work; w.Solved != step.solved || step.lowered != unknown && w.Lowered != step.lowered {
				t.Errorf("did %+v, want %d lowered and %d solved", w, step.lowered, step.solved)
			}
			t.Setenv(cache.Env, "off")
			uncached := expect(t, step.options, step.want)
			if got, want := printed(t, cached), printed(t, uncached); got != want {
				t.Errorf("with the cache:\n%s\nwithout:\n%s", got, want)
			}
		})
	}
}

func printed(t *testing.T, out *Outcome) string {
	data, err := json.Marshal([]any{out.Result, out.Packages, out.LeftOut})
	must(t, err)
	return strings.ReplaceAll(string(data), "[]", "null")
}

func TestCacheTrouble(t *testing.T) {
	dir, cacheDir := newProgram(t)
	o := Options{Dir: dir}
	t.Setenv(cache.Env, "off")
	want := printed(t, expect(t, o, "tool.go:5"))
	same := func(t *testing.T) Work {
		out, err := analyse(t, o)
		if err != nil || printed(t, out) != want {
			t.Errorf("got %+v, %v", out, err)
			return Work{}
		}
		return out.Work
	}
	t.Setenv(cache.Env, cacheDir)
	t.Run("concurrent", func(t *testing.T) {
		var wg sync.WaitGroup
		for range 4 {
			wg.Go(func() { same(t) })
		}
		wg.Wait()
		if w := same(t); w != (Work{Listed: w.Listed}) {
			t.Errorf("the next run did %+v", w)
		}
	})
	for _, every := range []int{1, 2, 3} {
		t.Run(fmt.Sprint("one in ", every, " cut short"), func(t *testing.T) {
			n := 0
			must(t, filepath.WalkDir(cacheDir, func(name string, d fs.DirEntry, err error) error {
				if n++; err != nil || d.IsDir() || n%every != 0 {
					return err
				}
				return os.Truncate(name, 9)
			}))
			write(t, dir, fmt.Sprintf("-- tool/doc.go --\npackage tool // %d", every))
			if w := same(t); every == 1 && (w.Lowered != 5 || w.Outlined == 0) {
				t.Errorf("did only %+v", w)
			}
		})
	}
	t.Run("unwritable", func(t *testing.T) {
		t.Setenv(cache.Env, filepath.Join(dir, "go.mod", "cache")) // even for root
		same(t)
	})
}

// These start a module whose dependency lies beside it, up to that package's clause.
const (
	replaced = "-- go.mod --\nmodule example.com/m\ngo 1.27\nrequire example.com/dep v1.0.0\nreplace example.com/dep => ./dep\n"
	localDep = "-- dep/go.mod --\nmodule example.com/dep\n-- dep/dep.go --\npackage dep\n"
)

func TestLayouts(t *testing.T) {
	for _, layout := range []struct {
		name, files, command, edit string
		packages                   int
	}{
		{name: "replace", files: replaced + localDep + passes, edit: "dep/dep.go", packages: 4},
		{name: "workspace", files: "-- go.work --\ngo 1.27\nuse .\nuse ./dep\n" + localDep + passes, edit: "dep/dep.go", packages: 5},
		{name: "vendor", command: "mod vendor", edit: "vendor/example.com/dep/dep.go", packages: 4},
	} {
		t.Run(layout.name, func(t *testing.T) {
			dir, _ := newProgram(t)
			t.Setenv("GOFLAGS", "-modcacherw")
			write(t, dir, layout.files)
			if layout.command != "" {
				for _, args := range []string{"mod tidy", layout.command} {
					must(t, exec.Command("go", append([]string{"-C", dir}, strings.Fields(args)...)...).Run())
				}
			}
			if out := expect(t, Options{Dir: dir}, "tool.go:5"); len(out.Packages) != layout.packages {
				t.Errorf("first-party: %v", out.Packages)
			}
			write(t, dir, "-- "+layout.edit+" --\npackage dep\n"+drops)
			expect(t, Options{Dir: dir}, "")
		})
	}
}

func needCgo(t *testing.T) {
	if out, _ := exec.Command("go", "env", "CGO_ENABLED").Output(); !bytes.HasPrefix(out, []byte("1")) {
		t.Skip("cgo is off")
	}
}

func TestCgo(t *testing.T) {
	needCgo(t)
	t.Setenv(cache.Env, t.TempDir())
	dir := write(t, "", replaced+localDep+`
// typedef struct { int n; } box;
import "C"

type Box C.box

type Handle struct{ box *C.box }

func (*Handle) Close() {}

func Pass(_ Box, s string) string { return s }
-- m.go --
package m

// static int one() { return 1; }
import "C"
import ("os"; "example.com/dep")

//taintvet:source llm
func ask() string { return "" }

func F() {
	if C.one() == 1 {
		os.Remove(dep.Pass(dep.Box{}, ask()))
	}
}
`)
	expect(t, Options{Dir: dir}, "m.go:12")
	write(t, dir, "-- doc.go --\npackage m") // against the types in the cache
	expect(t, Options{Dir: dir}, "m.go:12")
}

func TestFailures(t *testing.T) {
	for _, c := range []struct {
		name, files, pattern, want string
	}{
		{"types", "-- tool/bad.go --\npackage tool\nfunc f() { var n int = `` }", "./...", "bad.go:2:24: cannot use"},
		{"types in an import", "-- tool/bad.go --\npackage tool\nfunc f() { g() }", ".", "undefined: g"},
		{"syntax", "-- tool/bad.go --\npackage tool\nfunc f() { ) }", "./...", "bad.go:2:12"},
		{"no match", "-- empty/README --\n", "./empty/...", `"./empty/..." matched no packages`},
		{"no directory", "", "./absent", "absent"},
		{"only tests", "-- e2e/e_test.go --\npackage e2e", "./e2e", "pass -tests"},
		{"module", "-- go.mod --\nmodule example.com/m\ngo 1.27\nrequire example.com/dep v1.9.0", "./...", "example.com/dep@v1.9.0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir, _ := newProgram(t)
			write(t, dir, c.files)
			for range 2 {
				if _, err := analyse(t, Options{Dir: dir, Patterns: []string{c.pattern}}); err == nil || !strings.Contains(err.Error(), c.want) {
					t.Errorf("got %v, want %q", err, c.want)
				}
			}
		})
	}
}

// TestCancel stalls a run in code that, like the solver, does not watch the context.
func TestCancel(t *testing.T) {
	t.Setenv(cache.Env, "off")
	dir := write(t, "", "-- go.mod --\nmodule example.com/m\n-- m.go --\npackage m\n")
	cfg, err := config.Load(dir, "", config.Overrides{})
	must(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	_, err = Run(ctx, Options{Dir: dir, Config: cfg, Progress: func(int, int) {
		cancel()
		<-t.Context().Done()
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
}

func TestCgoFlags(t *testing.T) {
	needCgo(t)
	t.Setenv(cache.Env, "off")
	const program = `-- go.mod --
module example.com/m
go 1.27
-- inc/one.h --
static int one() { return ONE; }
-- %s --
this is no C
-- m.go --
package m

// #cgo CFLAGS: -DONE=1 %s
// #include "one.h"
import "C"
import "os"

//taintvet:source llm
func ask() string { return "" }

func F() { C.one(); os.Remove(ask()) }
`
	for _, c := range []struct{ name, junk, flags string }{
		{"no C file is compiled", "body.c", "-O3 -Iinc"},
		{"the go command takes the other flags", "body.txt", "-isystem ${SRCDIR}/inc"},
	} {
		t.Run(c.name, func(t *testing.T) {
			expect(t, Options{Dir: write(t, "", fmt.Sprintf(program, c.junk, c.flags))}, "m.go:11")
		})
	}
	t.Run("a plugin is refused", func(t *testing.T) {
		dir := write(t, "", fmt.Sprintf(program, "body.txt", "-Iinc -fplugin=./absent.so"))
		cfg, err := config.Load(dir, "", config.Overrides{})
		if err != nil {
			t.Fatal(err)
		}
		if _, err := Run(t.Context(), Options{Dir: dir, Config: cfg}); err == nil || !strings.Contains(err.Error(), "invalid flag") {
			t.Errorf("got %v, want the go command's refusal", err)
		}
	})
}
