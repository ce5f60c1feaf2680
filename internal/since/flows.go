package since

import (
	"context"
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
)

// flows analyses the base. Where the commit holds all the code that no version
// fixes, the answer is cached under the commit, and go list need not run again.
func (t trees) flows(ctx context.Context, commit string, run Run, cfg *config.Config) (*baseline.Baseline, error) {
	o := run.Options
	o.Dir, o.Patterns, o.Config = t.past(o.Dir), t.patterns(o), cfg
	if len(o.Patterns) == 0 {
		return nil, nil
	}
	workspace, store := os.Getenv("GOWORK"), cache.Default()
	key := cache.NewHash("base").Key(run.Outcome.Setting).Text(commit, cfg.Hash(), o.Dir, workspace, strconv.FormatBool(o.Tests)).Text(o.Patterns...).Sum()
	if data, ok := store.Get(key); ok {
		if flows, err := baseline.Decode(data); err == nil {
			return flows, nil
		}
	}
	out, err := driver.Run(ctx, o)
	if err != nil {
		return nil, err
	}
	// GOWORK or an absolute replacement can lead back to the working tree, whose findings are not old.
	for _, f := range out.Result.Findings {
		if t.past(f.Pos.File) != f.Pos.File && !t.exported(f.Pos.File) {
			return nil, fmt.Errorf("its build uses %s from the working tree", f.Pos.File)
		}
	}
	flows := baseline.Of(out.Result.Findings)
	if !filepath.IsAbs(workspace) && !slices.ContainsFunc(out.Editable, func(dir string) bool { return !t.exported(dir) }) {
		store.Put(key, flows.Encode())
	}
	return flows, nil
}

// patterns returns the base's counterparts of a run's patterns.
func (t trees) patterns(o driver.Options) (list []string) {
	for _, pattern := range o.Patterns {
		if filepath.IsAbs(pattern) {
			pattern = t.past(pattern)
		} else if dir, _, _ := strings.Cut(pattern, "/..."); build.IsLocalImport(dir) && !exists(t.past(filepath.Join(o.Dir, dir))) {
			continue // a new directory had no findings
		}
		list = append(list, pattern)
	}
	return list
}

func (t trees) exported(path string) bool {
	return strings.HasPrefix(path+string(filepath.Separator), t.then+string(filepath.Separator))
}
