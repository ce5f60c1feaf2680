package vet

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/enclosing"
	"github.com/taintvet/taintvet/internal/unit"
)

// skipped is the fact of a dependency in a whole run. Its version keeps it from
// other runs; should one see it all the same, it must not pass for a graph.
var skipped = &unit.Fact{Failure: "go vet has mixed the results of two kinds of run; run it again with TAINTVET_VET=packages"}

// runWhole is a unit of a run that solves once. The first named package to
// start answers for all, while go vet compiles the rest. First-party units
// leave no fact, so that go vet never replays them.
func (j *job) runWhole(c *command, workDir string) (*unit.Fact, []unit.Diagnostic, error) {
	if !j.isOwn() {
		return skipped, nil, nil
	}
	if j.VetxOnly {
		return nil, nil, nil
	}
	if err := os.Mkdir(filepath.Join(workDir, unit.Name), 0o777); errors.Is(err, fs.ErrExist) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	dir := spelledLike(c.dir, enclosing.Module(j.Dir))
	root := enclosing.Module(dir)
	gate, err := unit.LoadGate(root, "")
	if err != nil {
		return nil, nil, err
	}
	out, err := driver.Run(context.Background(), driver.Options{Dir: dir, Patterns: c.patterns, Tags: c.tags, Config: gate.Config})
	if errors.Is(err, driver.ErrOnlyTests) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	return nil, new(unit.Fact).Report(gate, out.Result.Findings, root), nil
}

// spelledLike returns a resolved directory by way of the links in root, as go vet and the config name it.
func spelledLike(dir, root string) string {
	resolved, err := filepath.EvalSymlinks(root)
	if err != nil {
		return dir
	}
	below, err := filepath.Rel(resolved, dir)
	if err != nil {
		return dir
	}
	return filepath.Join(root, below)
}
