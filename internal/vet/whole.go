package vet

import (
	"bytes"
	"context"
	"errors"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/enclosing"
	"github.com/taintvet/taintvet/internal/unit"
)

// A whole run must start at least one unit, however much go vet has cached. go vet
// caches no unit that leaves no fact. So the anchor leaves none, and a first-party
// unit leaves one only if it imports the anchor, which nearly all do in the end.
const anchor = "errors"

// anchorIsHeard reports whether this go vet is known to print what a dependency's unit finds.
func anchorIsHeard() bool { return version.Lang(os.Getenv("GOVERSION")) == "go1.27" }

// These are the facts of a whole run. Its version keeps them from other runs;
// should one see them all the same, they must not pass for graphs.
var (
	anchored = &unit.Fact{Failure: mixedRuns}
	adrift   = &unit.Fact{Failure: mixedRuns + "."}
)

const mixedRuns = "go vet has mixed the results of two kinds of run; run it again with TAINTVET_VET=packages"

// runWhole is a unit of a run that solves once. Of those that leave no fact, the
// first to start answers for all, while go vet compiles the rest.
func (j *job) runWhole(c *command, workDir string) (*unit.Fact, []unit.Diagnostic, error) {
	switch {
	case anchorIsHeard() && j.importsAnchor():
		return anchored, nil, nil
	case anchorIsHeard() && j.ImportPath == anchor:
	case !j.isOwn():
		return adrift, nil, nil
	case j.VetxOnly:
		return nil, nil, nil
	}
	if err := os.Mkdir(filepath.Join(workDir, unit.Name), 0o777); errors.Is(err, fs.ErrExist) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	root := enclosing.Module(c.dir)
	gate, err := unit.LoadGate(root, "")
	if err != nil {
		return nil, nil, err
	}
	out, err := driver.Run(context.Background(), driver.Options{Dir: c.dir, Patterns: c.patterns, Tags: c.tags, Config: gate.Config})
	if errors.Is(err, driver.ErrOnlyTests) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	return nil, new(unit.Fact).Report(gate, out.Result.Findings, root), nil
}

func (j *job) importsAnchor() bool {
	if j.ImportMap[anchor] == anchor {
		return true
	}
	mark := anchored.Encode()
	for _, file := range j.PackageVetx {
		if data, err := os.ReadFile(file); err == nil && bytes.Equal(data, mark) {
			return true
		}
	}
	return false
}
