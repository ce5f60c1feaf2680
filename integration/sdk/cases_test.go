package sdk

import (
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/marks"
)

// A caseFile holds the cases of one library, or of a few that belong together.
type caseFile struct {
	dir string
	// imports leaves out the blank ones.
	imports      []string
	marked, safe bool
}

func TestLibraries(t *testing.T) {
	for _, module := range modules {
		t.Run(module, func(t *testing.T) {
			var dirs []string
			for _, file := range readCases(t, module) {
				dirs = append(dirs, file.dir)
			}
			// Strict turns on the rule log and the kinds request and process.
			marks.Check(t, module, config.Overrides{Profile: "strict"}, slices.Compact(dirs)...)
		})
	}
}

func TestPrograms(t *testing.T) {
	marks.Check(t, modules[0], config.Overrides{}, "programs")
}

func readCases(t *testing.T, module string) (files []caseFile) {
	names, err := filepath.Glob(filepath.Join(module, "*", "*.go"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no cases in %s: %v", module, err)
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		text := string(data)
		syntax, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		file := caseFile{dir: filepath.Base(filepath.Dir(name)), marked: len(marks.In(name, text)) > 0, safe: strings.Contains(text, "// ok ")}
		for _, spec := range syntax.Imports {
			if spec.Name == nil || spec.Name.Name != "_" {
				path, _ := strconv.Unquote(spec.Path.Value)
				file.imports = append(file.imports, path)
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
		return uses && f.marked && f.safe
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
