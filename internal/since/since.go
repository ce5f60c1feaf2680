// Package since compares the working tree with a merge base: which flows were
// there already, and what has been overruled in between.
//
// The base is analysed under its own config, as its own gate saw it. Whatever
// goes wrong there can only make more findings new, never fewer.
package since

import (
	"context"
	"errors"
	"fmt"
	"go/build"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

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
	// Clean is set when there are no findings, so that the base's do not matter.
	Clean bool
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
	// A signal must leave time to remove the export.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	temp, tree, err := base.Export(ctx)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(temp)
	t, c := trees{base.Root, tree}, new(Comparison)

	old, failure := t.config(run)
	oldFile := ""
	if failure == nil {
		oldFile = old.File
		if !run.Clean {
			c.Flows, failure = t.flows(ctx, run.Options, old)
		}
	}
	if failure != nil && !run.Clean {
		c.Failure = errors.New(strings.ReplaceAll(failure.Error(), tree+string(filepath.Separator), ""))
	}
	c.Changes = slices.Concat(t.directiveChanges(touched), t.configChanges(oldFile, run.Config.File), t.baselineChanges(run.Baseline))
	return c, ctx.Err()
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

func (t trees) flows(ctx context.Context, o driver.Options, cfg *config.Config) (*baseline.Baseline, error) {
	var patterns []string
	for _, pattern := range o.Patterns {
		if filepath.IsAbs(pattern) {
			pattern = t.past(pattern)
		} else if dir, _, _ := strings.Cut(pattern, "/..."); build.IsLocalImport(dir) && !exists(t.past(filepath.Join(o.Dir, dir))) {
			continue // a new directory had no findings
		}
		patterns = append(patterns, pattern)
	}
	if len(patterns) == 0 {
		return nil, nil
	}
	o.Dir, o.Patterns, o.Config = t.past(o.Dir), patterns, cfg
	out, err := analyse(ctx, o)
	if err != nil {
		return nil, err
	}
	// GOWORK or an absolute replacement can lead back to the working tree, whose findings are not old.
	for _, f := range out.Result.Findings {
		if t.past(f.Pos.File) != f.Pos.File && !strings.HasPrefix(f.Pos.File, t.then) {
			return nil, fmt.Errorf("its build uses %s from the working tree", f.Pos.File)
		}
	}
	return baseline.Of(out.Result.Findings), nil
}

// analyse returns as soon as ctx ends, which the solver does not.
func analyse(ctx context.Context, o driver.Options) (*driver.Outcome, error) {
	var out *driver.Outcome
	done := make(chan error, 1)
	go func() {
		var err error
		out, err = driver.Run(ctx, o)
		done <- err
	}()
	select {
	case err := <-done:
		return out, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}
