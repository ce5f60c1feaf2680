// Package marks lets a test compare findings with the comments that ask for them.
//
// A line that must be reported ends in // want "rule", with one quoted word for
// each rule. No other line may be reported. A line that ends in // ok shows a
// safe look-alike, for the reader.
package marks

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
)

// A Mark is a rule on a line. File is slash-separated, and relative to the module.
type Mark struct {
	File string
	Line int
	Rule string
}

func (m Mark) String() string { return fmt.Sprintf("%s:%d: %s", m.File, m.Line, m.Rule) }

var (
	comment   = regexp.MustCompile(`// want((?: "[^"]*")+)`)
	firstLine = regexp.MustCompile(`(?m)^(?:\./)?(\S+\.go):(\d+):\d+: ([a-z-]+): `)
)

// In returns the marks in the text of a file.
func In(file, text string) (list []Mark) {
	for i, line := range strings.Split(text, "\n") {
		if m := comment.FindStringSubmatch(line); m != nil {
			for rule := range strings.FieldsSeq(m[1]) {
				list = append(list, Mark{file, i + 1, strings.Trim(rule, `"`)})
			}
		}
	}
	return list
}

// Below returns the marks in the Go files below some directories of a module.
func Below(t testing.TB, module string, dirs ...string) (list []Mark) {
	t.Helper()
	files := os.DirFS(module)
	for _, dir := range dirs {
		err := fs.WalkDir(files, dir, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") {
				return err
			}
			text, err := fs.ReadFile(files, name)
			list = append(list, In(name, string(text))...)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(list) == 0 {
		t.Fatalf("%s has no marks below %s", module, dirs)
	}
	return list
}

// Printed returns the findings in the text that any driver prints.
func Printed(output []byte) (list []Mark) {
	for _, m := range firstLine.FindAllStringSubmatch(string(output), -1) {
		line, _ := strconv.Atoi(m[2]) // it is all digits
		list = append(list, Mark{filepath.ToSlash(m[1]), line, m[3]})
	}
	return list
}

// Found returns the findings of the standalone driver below some directories of a module.
func Found(t testing.TB, module string, o config.Overrides, dirs ...string) (list []Mark) {
	t.Helper()
	t.Setenv("TAINTVET_CACHE", "off")
	t.Setenv("TAINTVET_CONFIG", "")
	t.Setenv("GOWORK", "off")
	root, err := filepath.Abs(module)
	if err != nil {
		t.Fatal(err)
	}
	run := driver.Options{Dir: root}
	if run.Config, err = config.Load(root, "", o); err != nil {
		t.Fatal(err)
	}
	for _, dir := range dirs {
		run.Patterns = append(run.Patterns, "./"+dir+"/...")
	}
	out, err := driver.Run(t.Context(), run)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range out.Result.Findings {
		file := strings.TrimPrefix(f.Pos.File, root+string(filepath.Separator))
		list = append(list, Mark{filepath.ToSlash(file), f.Pos.Line, f.Rule.String()})
	}
	return list
}

// Compare fails the test for each mark that was not found, and each finding that has no mark.
func Compare(t testing.TB, found, marked []Mark) {
	t.Helper()
	for _, m := range marked {
		if !slices.Contains(found, m) {
			t.Errorf("%s: missed", m)
		}
	}
	for _, m := range found {
		if !slices.Contains(marked, m) {
			t.Errorf("%s: reported, but not marked", m)
		}
	}
}

// Check compares what is [Found] with the marks [Below] the same directories.
func Check(t testing.TB, module string, o config.Overrides, dirs ...string) {
	t.Helper()
	Compare(t, Found(t, module, o, dirs...), Below(t, module, dirs...))
}
