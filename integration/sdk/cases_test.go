package sdk

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/catalogue"
)

// A finding's file is relative to its module.
type finding struct {
	File string
	Line int
	Rule string
}

func (f finding) String() string { return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Rule) }

// A caseFile holds the cases of one library, or of a few that belong together.
type caseFile struct {
	// imports leaves out the blank ones.
	imports []string
	wants   []finding
	safe    int
}

// TestCases compares the command's findings with the marks.
func TestCases(t *testing.T) {
	taintvet := filepath.Join(t.TempDir(), "taintvet")
	build := exec.Command("go", "build", "-o", taintvet, "./cmd/taintvet")
	build.Dir = "../.."
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building the command: %v\n%s", err, out)
	}
	for _, dir := range modules {
		t.Run(dir, func(t *testing.T) {
			extra := map[string]bool{}
			for _, f := range analyse(t, taintvet, dir) {
				extra[f.String()] = true
			}
			for _, file := range readCases(t, dir) {
				for _, want := range file.wants {
					if !extra[want.String()] {
						t.Errorf("%s: missed", want)
					}
					delete(extra, want.String())
				}
			}
			for _, f := range slices.Sorted(maps.Keys(extra)) {
				t.Errorf("%s: not wanted", f)
			}
		})
	}
}

func analyse(t *testing.T, taintvet, dir string) []finding {
	// Strict turns on the rule log and the kinds request and process.
	cmd := exec.Command(taintvet, "-profile", "strict", "-format", "json", "./...")
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Env = append(os.Environ(), "TAINTVET_CACHE=off", "GOWORK=off")
	out, err := cmd.Output()
	const blockingFindings = 3
	if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != blockingFindings) {
		t.Fatalf("taintvet: %v\n%s", err, &stderr)
	}
	var report struct{ Findings []finding }
	if err := json.Unmarshal(out, &report); err != nil {
		t.Fatal(err)
	}
	return report.Findings
}

var quoted = regexp.MustCompile(`"([a-z-]+)"`)

func readCases(t *testing.T, dir string) (files []caseFile) {
	names, err := filepath.Glob(filepath.Join(dir, "*", "*.go"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	fset := token.NewFileSet()
	for _, name := range names {
		syntax, err := parser.ParseFile(fset, name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		var file caseFile
		for _, spec := range syntax.Imports {
			if spec.Name == nil || spec.Name.Name != "_" {
				path, _ := strconv.Unquote(spec.Path.Value)
				file.imports = append(file.imports, path)
			}
		}
		relative := strings.TrimPrefix(filepath.ToSlash(name), dir+"/")
		for _, group := range syntax.Comments {
			for _, comment := range group.List {
				if strings.HasPrefix(comment.Text, "// ok ") {
					file.safe++
				} else if rules, ok := strings.CutPrefix(comment.Text, "// want "); ok {
					for _, rule := range quoted.FindAllStringSubmatch(rules, -1) {
						file.wants = append(file.wants, finding{relative, fset.Position(comment.Pos()).Line, rule[1]})
					}
				}
			}
		}
		files = append(files, file)
	}
	return files
}

// hasCases reports whether a file uses the library, with a flow and a safe case.
func hasCases(library catalogue.Library, files []caseFile) bool {
	return slices.ContainsFunc(files, func(f caseFile) bool {
		uses := slices.ContainsFunc(f.imports, func(path string) bool { return covers(library.Path, path) })
		return uses && len(f.wants) > 0 && f.safe > 0
	})
}

func TestEveryRequiredLibraryHasCases(t *testing.T) {
	w, err := loadWorld()
	if err != nil {
		t.Fatal(err)
	}
	files := readCases(t, modules[0])
	for _, library := range libraries(t) {
		if isThirdParty(library) && !hasCases(library, files) && len(w.below(library.Path)) > 0 {
			t.Errorf("%s needs a package in testdata, with a flow and a safe case", library.Path)
		}
	}
}
