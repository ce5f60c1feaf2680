package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/marks"
)

func TestCorpus(t *testing.T) {
	marks.Check(t, "../../testdata/src", config.Overrides{}, ".")
}

func TestGuard(t *testing.T) {
	marks.Check(t, "../../examples", config.Overrides{}, "testdata/calls")
}

// TestExamples wants what the README shows of the agent, and nothing of its guarded form.
func TestExamples(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	shown := marks.Printed(readme)
	if len(shown) == 0 {
		t.Fatalf("the README shows no finding (%v)", err)
	}
	marks.Compare(t, marks.Found(t, "../../examples", config.Overrides{}, "agent", "guarded"), shown)
}

// example matches a fence of Go, after that of its config if it has one.
var example = regexp.MustCompile("(?:```yaml\n([^`]*)```\n)?```go\n(package (\\w+)\n(?s:.*?))```")

// TestManual analyses each example in the manual as a package of example.com/app.
func TestManual(t *testing.T) {
	for _, page := range []string{"rules.md", "sanitizers.md", "configuration.md"} {
		text, err := os.ReadFile(filepath.Join("../../docs", page))
		examples := example.FindAllSubmatch(text, -1)
		if fences := regexp.MustCompile("```go").FindAll(text, -1); len(examples) == 0 || len(examples) != len(fences) {
			t.Fatalf("%s has %d fences of Go, of which %d are packages (%v)", page, len(fences), len(examples), err)
		}
		for _, m := range examples {
			name := string(m[3])
			t.Run(page+"/"+name, func(t *testing.T) {
				dir := t.TempDir()
				files, err := txtar.FS(&txtar.Archive{Files: []txtar.File{
					{Name: "go.mod", Data: []byte("module example.com/app\n\ngo 1.27\n")},
					{Name: ".taintvet.yaml", Data: m[1]},
					{Name: name + "/example.go", Data: m[2]},
				}})
				if err == nil {
					err = os.CopyFS(dir, files)
				}
				if err != nil {
					t.Fatal(err)
				}
				marks.Check(t, dir, config.Overrides{}, name)
			})
		}
	}
}
