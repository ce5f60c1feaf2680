package main

import (
	"os"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
)

// TestSeverity wants each finding in some cases to have the severity that ends its line.
func TestSeverity(t *testing.T) {
	t.Setenv("TAINTVET_CACHE", "off")
	t.Setenv("TAINTVET_CONFIG", "")
	t.Setenv("GOWORK", "off")
	t.Chdir("../../testdata/src")
	root, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	run := driver.Options{Dir: root, Patterns: []string{"./confirm/settable", "./engine/argv", "./engine/bulk", "./engine/deadcode/...", "./engine/filtered", "./engine/firstword", "./engine/namedfile", "./engine/repeated", "./engine/screened", "./engine/service", "./library/flagnames"}}
	if run.Config, err = config.Load(root, "", config.Overrides{}); err != nil {
		t.Fatal(err)
	}
	out, err := driver.Run(t.Context(), run)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range out.Result.Findings {
		text, err := os.ReadFile(f.Pos.File)
		if err != nil {
			t.Fatal(err)
		}
		if line := strings.Split(string(text), "\n")[f.Pos.Line-1]; !strings.HasSuffix(line, "// "+f.Severity.String()) {
			t.Errorf("%s:%d is %s: %s", f.Pos.File, f.Pos.Line, f.Severity, line)
		}
	}
}
