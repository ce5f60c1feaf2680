// Package reports_test hands taintvet's reports to their real readers: the
// SARIF schema, actionlint, bash and a browser.
package reports_test

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// repository is the root of taintvet's source, and taintvet the command built from it.
var repository, taintvet string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "reports")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	if repository, err = filepath.Abs("../.."); err != nil {
		log.Panic(err)
	}
	taintvet = filepath.Join(dir, "taintvet")
	if out, err := exec.Command("go", "build", "-C", repository, "-buildvcs=false", "-o", taintvet, "./cmd/taintvet").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, out)
	}
	os.Setenv("TAINTVET_CACHE", filepath.Join(dir, "cache"))
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

// agent returns a copy of testdata/agent.
func agent(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "agent")
	must(t, os.CopyFS(dir, os.DirFS("testdata/agent")))
	return dir
}

// run returns the output of a command in dir, which must exit with the given code.
func run(t *testing.T, dir string, code int, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code {
		t.Fatalf("%s: %v, want exit code %d\n%s", cmd, err, code, out)
	}
	return string(out)
}
