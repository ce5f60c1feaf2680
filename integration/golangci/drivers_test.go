package main

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/taintvet/taintvet/internal/marks"
)

const repository = "../.."

// bin holds the real taintvet and golangci-lint.
var bin string

func TestMain(m *testing.M) {
	var err error
	if bin, err = os.MkdirTemp("", "taintvet-drivers"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	for name, dir := range map[string]string{"golangci-lint": ".", "taintvet": repository + "/cmd/taintvet"} {
		if out, err := exec.Command("go", "build", "-C", dir, "-o", filepath.Join(bin, name)).CombinedOutput(); err != nil {
			log.Panicf("building %s: %v\n%s", name, err, out)
		}
	}
	m.Run()
}

// TestCorpus passes one corpus through the three drivers, each cold and then warm.
func TestCorpus(t *testing.T) {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(dir, os.DirFS(repository+"/testdata/src")); err != nil {
		t.Fatal(err)
	}
	want := marks.Below(t, dir, ".")
	settings, err := os.ReadFile(repository + "/examples/golangci/.golangci.yml")
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, ".golangci.yml"), settings, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOLANGCI_LINT_CACHE", t.TempDir())
	t.Setenv("TAINTVET_CACHE", t.TempDir())
	taintvet := filepath.Join(bin, "taintvet")
	for _, driver := range []struct {
		name    string
		exit    int
		command []string
	}{
		{"standalone", 3, []string{taintvet, "./..."}},
		{"vet", 1, []string{"go", "vet", "-vettool=" + taintvet, "./..."}},
		{"vet by package", 1, []string{"env", "TAINTVET_VET=packages", "go", "vet", "-vettool=" + taintvet, "./..."}},
		{"golangci", 1, []string{filepath.Join(bin, "golangci-lint"), "run", "--allow-parallel-runners", "--enable-only=taintvet", "./..."}},
		{"golangci by package", 1, []string{"env", "TAINTVET_VET=packages", filepath.Join(bin, "golangci-lint"), "run", "--allow-parallel-runners", "--enable-only=taintvet"}},
	} {
		for _, state := range []string{"cold", "warm"} {
			t.Run(driver.name+"/"+state, func(t *testing.T) {
				cmd := exec.Command(driver.command[0], driver.command[1:]...)
				cmd.Dir = dir
				out, err := cmd.CombinedOutput()
				if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != driver.exit {
					t.Fatalf("ended with %v, want exit status %d:\n%s", err, driver.exit, out)
				}
				marks.Compare(t, marks.Printed(out), want)
			})
		}
	}
}

// TestPlugin runs the transcripts in testdata, whole and package by package.
func TestPlugin(t *testing.T) {
	for _, mode := range []string{"whole", "packages"} {
		t.Run(mode, func(t *testing.T) { runTranscripts(t, mode) })
	}
}

func runTranscripts(t *testing.T, mode string) {
	buildCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	example, err := filepath.Abs(repository + "/examples/golangci")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Condition: func(name string) (bool, error) { return name == mode, nil }, Setup: func(e *testscript.Env) error {
		e.Setenv("PATH", bin+string(filepath.ListSeparator)+e.Getenv("PATH"))
		e.Setenv("GOCACHE", strings.TrimSpace(string(buildCache)))
		e.Setenv("GOLANGCI_LINT_CACHE", filepath.Join(e.WorkDir, ".cache"))
		e.Setenv("TAINTVET_CACHE", filepath.Join(e.WorkDir, ".taintvet"))
		e.Setenv("TAINTVET_VET", mode)
		e.Setenv("EXAMPLE", example)
		return nil
	}})
}
