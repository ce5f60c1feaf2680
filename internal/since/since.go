// Package since compares the working tree with a merge base: which flows were
// there already, and what has been overruled in between.
//
// The base is analysed under its own config, as its own gate saw it. Whatever
// goes wrong there can only make more findings new, never fewer.
package since

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/gitrev"
	"github.com/taintvet/taintvet/internal/report"
)

// A Run is how the working tree was analysed.
type Run struct {
	driver.Options
	// NamedConfig is set when the user named the config file, so that no search found it.
	NamedConfig bool
	Overrides   config.Overrides
	Baseline    *baseline.Baseline
	Outcome     *driver.Outcome
}

// A Comparison is what the merge base says about a run.
type Comparison struct {
	Flows   *baseline.Baseline
	Changes []report.Change
	// Failure is why the base could not be analysed. Flows is then empty.
	Failure error
}

// trees holds the roots of the working tree and of the exported base.
type trees struct{ now, then string }

// past returns the base's counterpart of a path. One outside the repository is its own.
func (t trees) past(path string) string {
	if rel, err := filepath.Rel(t.now, path); err == nil && filepath.IsLocal(rel) {
		return filepath.Join(t.then, rel)
	}
	return path
}

// Compare exports the base, analyses it as the working tree was, and removes it.
func Compare(ctx context.Context, base *gitrev.Base, run Run) (*Comparison, error) {
	touched, err := base.Touched(ctx)
	if err != nil {
		return nil, err
	}
	temp, tree, err := base.Export(ctx)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	t, c := trees{base.Root, tree}, new(Comparison)

	clean := len(run.Outcome.Result.Findings) == 0 // so the base's findings do not matter
	old, failure := t.config(run)
	oldFile := ""
	if failure == nil {
		oldFile = old.File
		if !clean {
			c.Flows, failure = t.flows(ctx, base.Commit, run, old)
		}
	}
	if failure != nil && !clean {
		c.Failure = errors.New(strings.ReplaceAll(failure.Error(), tree+string(filepath.Separator), ""))
	}
	c.Changes = slices.Concat(t.directiveChanges(touched), t.configChanges(oldFile, run.Config.File), t.baselineChanges(run.Baseline))
	return c, context.Cause(ctx)
}

// config returns the one that the same command would have used at the base.
func (t trees) config(run Run) (*config.Config, error) {
	if !run.NamedConfig {
		return config.Load(t.past(run.Dir), "", run.Overrides)
	}
	if file := t.past(run.Config.File); exists(file) {
		return config.Load(t.then, file, run.Overrides)
	}
	return config.Parse("", nil, run.Overrides)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
