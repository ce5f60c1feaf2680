// Package driver analyses a whole program without compiling it.
//
// It asks go list which files make up which packages, unless nothing that go
// list reads has changed since the last run. Then it makes three
// things of a package, each at most once and only on demand: its types, its
// flow graph and, for the program as a whole, the result. Each is cached.
//
//   - A first-party package is checked and lowered in full. Its key holds its
//     files and the APIs of its imports, so an edit inside a function stops there.
//   - A dependency's types come from its outline: the exported declarations and
//     what they mention, with no bodies. Imports that an outline does not
//     mention are never read. Only those that first-party code imports are cached.
//   - A dependency is lowered when the solver reaches it, or is about to.
//   - The result is kept under the files, and also under the graphs without their
//     positions, so an edit that moves no data is not solved again.
package driver

import (
	"context"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/finding"
)

// Options say what to analyse.
type Options struct {
	// Dir is where the go command runs, and Patterns default to ./... there.
	Dir      string
	Patterns []string
	Tags     string
	Tests    bool
	Config   *config.Config
	Audit    bool
	// Progress, if set, is called as packages become ready, one call at a time.
	Progress func(done, total int)
}

// An Outcome is a result, and what it covers.
type Outcome struct {
	Result *finding.Result
	// Packages holds the paths of the first-party packages, sorted.
	Packages []string
	// LeftOut holds their Go files that build constraints exclude, sorted.
	LeftOut []string
	// Matched holds, by path, the directories of the packages that the patterns name.
	Matched map[string]string
	// Setting identifies the tool, the toolchain and the build settings.
	Setting cache.Key
	// Editable holds the directories of the packages whose files no version fixes.
	Editable []string
	Work     Work
}

// Work counts what a run did not find in the cache.
type Work struct{ Listed, Outlined, Lowered, Solved int }

// Run analyses the packages that match, and the first-party ones that they import.
// It returns as soon as ctx ends, though a solver that has started runs on.
func Run(ctx context.Context, o Options) (*Outcome, error) {
	var out *Outcome
	done := make(chan error, 1)
	go func() {
		var err error
		out, err = run(ctx, o)
		done <- err
	}()
	select {
	case err := <-done:
		return out, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func run(ctx context.Context, o Options) (*Outcome, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	l, err := newLoader(ctx, o, cache.Default())
	if err != nil {
		return nil, err
	}
	result, err := engine.Remember(l.cache, l.resultKey(), l.solve)
	cancel() // of what was started on a guess
	l.drain()
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	out := &Outcome{Result: result, Matched: map[string]string{}, LeftOut: l.leftOut(), Setting: l.setting, Editable: l.editable, Work: l.work}
	for _, p := range l.own {
		if out.Packages = append(out.Packages, p.path); !p.DepOnly {
			out.Matched[p.path] = p.Dir
		}
	}
	return out, nil
}
