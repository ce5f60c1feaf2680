// Package vet speaks the protocol of go vet -vettool.
//
// It stands in for x/tools' unitchecker, which must type-check every package,
// and under which go vet's cache can hide a failure. That cache replays a unit's
// output whenever its code, its imports' facts and the tool's version are the
// same. So:
//
//   - the version holds the hash of every config and baseline that a unit can find;
//   - a first-party unit reports even if it runs only as a dependency, since its
//     importers leave out what it has found;
//   - an error ends the process with a failure, which is never cached.
//
// Package by package, every importer of an edit solves its own closure again.
// So where go vet's command line can be read, the run is whole: one unit runs
// the standalone driver on the same patterns, and the others do nothing.
package vet

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/taintvet/taintvet/internal/unit"
)

// Invoked reports whether the arguments, without the program's name, come from go vet.
func Invoked(args []string) bool {
	if len(args) == 0 {
		return false
	}
	last := args[len(args)-1]
	return len(args) == 1 && (last == "-flags" || last == "-V=full") || filepath.Base(last) == "vet.cfg"
}

// Main answers go vet, and returns the exit code.
func Main(args []string) int {
	var err error
	if root := os.Getenv("GOROOT"); root != "" { // the go command that asks is the one to ask in turn
		_ = os.Setenv("PATH", filepath.Join(root, "bin")+string(filepath.ListSeparator)+os.Getenv("PATH"))
	}
	switch last := args[len(args)-1]; last {
	case "-flags":
		fmt.Println(`[{"Name": "json", "Bool": true, "Usage": "emit JSON output"}, {"Name": "tags", "Usage": "as for go build"}]`)
	case "-V=full":
		err = printVersion()
	default:
		var failed bool
		if failed, err = runUnit(last, slices.Contains(args, "-json") || slices.Contains(args, "-json=true")); failed {
			return 1
		}
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "taintvet:", err)
		return 1
	}
	return 0
}

// runUnit reports whether it printed findings as text, for which the exit code must speak.
func runUnit(file string, asJSON bool) (bool, error) {
	j, err := readJob(file)
	if err != nil {
		return false, err
	}
	run, whole := j.run, parentCommand()
	if whole != nil {
		run = func() (*unit.Fact, []unit.Diagnostic, error) {
			return j.runWhole(whole, filepath.Dir(filepath.Dir(file)))
		}
	}
	fact, diagnostics, err := run()
	if err != nil {
		return false, err
	}
	// Without a fact, go vet caches nothing. The version does not cover the
	// config of files that are named one by one.
	if fact != nil && j.VetxOutput != "" && j.ImportPath != namedFiles && j.ImportPath != anchor {
		if err := os.WriteFile(j.VetxOutput, fact.Encode(), 0o666); err != nil {
			return false, err
		}
	}
	switch {
	case len(diagnostics) == 0:
		return false, nil
	case asJSON:
		return false, j.writeJSON(diagnostics, whole != nil && whole.asJSON)
	}
	for _, d := range diagnostics {
		fmt.Fprintf(os.Stderr, "%s: %s\n", position(d), d.Message)
	}
	return true, nil
}

func position(d unit.Diagnostic) string {
	return fmt.Sprintf("%s:%d:%d", d.Pos.File, d.Pos.Line, d.Pos.Column)
}

// writeJSON files the diagnostics under their packages, or else under the unit,
// which keeps them in order when go vet prints them as text.
func (j *job) writeJSON(diagnostics []unit.Diagnostic, byPackage bool) error {
	type entry struct {
		Category string `json:"category"`
		Posn     string `json:"posn"`
		End      string `json:"end"`
		Message  string `json:"message"`
	}
	tree := map[string]map[string][]entry{}
	for _, d := range diagnostics {
		id := j.ID
		if byPackage {
			id = d.Package
		}
		tree[id] = map[string][]entry{unit.Name: append(tree[id][unit.Name], entry{d.Rule, position(d), position(d), d.Message})}
	}
	data, err := json.MarshalIndent(tree, "", "\t")
	if err != nil {
		return err
	}
	if data = append(data, '\n'); j.Stdout != "" {
		return os.WriteFile(j.Stdout, data, 0o666)
	}
	_, err = os.Stdout.Write(data)
	return err
}
