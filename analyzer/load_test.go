package analyzer_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/go/analysis/analysistest"
	"golang.org/x/tools/txtar"

	"github.com/taintvet/taintvet/analyzer"
)

// The graphs of pass reach app only through kit, which must forward them.
const forwarded = `
-- go.mod --
module example.com/m
go 1.27
-- .taintvet.yaml --
sources:
  - {func: example.com/m/app.ask, kind: llm}
-- pass/pass.go --
package pass
func Keep(s string) string { return s }
func Drop(s string) string { return "" }
-- kit/kit.go --
package kit
import "example.com/m/pass"
func Keep(s string) string { return pass.Keep(s) }
func Drop(s string) string { return pass.Drop(s) }
-- app/app.go --
package app
import "example.com/m/kit"
func ask() string { return "" }
//taintvet:sink exec
func shell(string) {}
func Turn() {
	shell(kit.Keep(ask())) // want "exec: "
	shell(kit.Drop(ask()))
}
`

func TestLoad(t *testing.T) {
	dir := t.TempDir()
	files, err := txtar.FS(txtar.Parse([]byte(forwarded)))
	if err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	a, err := analyzer.Load(dir, "")
	if err != nil {
		t.Fatal(err)
	}
	analysistest.Run(t, dir, a, "example.com/m/app")

	if err := os.WriteFile(filepath.Join(dir, ".taintvet-baseline.json"), []byte("<<<<<<< HEAD"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, err := analyzer.Load(dir, ""); err == nil {
		t.Error("a damaged baseline was accepted")
	}
}
