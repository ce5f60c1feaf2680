package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/report"
)

func (s *session) baseline(ctx context.Context) error {
	cfg, err := s.config()
	if err != nil {
		return err
	}
	file := cmp.Or(s.baselineFile, baseline.DefaultFile(cfg))
	// A file that cannot be read is never replaced: it may hold other packages' entries, or be no baseline at all.
	old, err := baseline.Load(cfg, file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if old == nil && s.prune {
		return fmt.Errorf("there is no %s to prune; without -prune, this command writes it", s.relative(file))
	}
	out, err := s.analyse(ctx, s.driverOptions(cfg))
	if err != nil {
		return err
	}
	// Listing the workspace costs as much as a warm run, and matters only for flows that were not found.
	found, seen := baseline.Of(out.Result.Findings), new(view)
	if old.Minus(found).Len() > 0 {
		if seen, err = s.view(ctx, out.Packages); err != nil {
			return err
		}
	}
	merge := old.Update
	if s.prune {
		merge = old.Prune
	}
	now := merge(found, seen.sees)
	if err := now.Write(file); err != nil {
		return fmt.Errorf("cannot write the baseline: %w", err)
	}
	_, err = fmt.Fprintf(s.stdout, "%s holds %s (%d added, %d removed). Commit it; only other flows will block.\n",
		s.relative(file), report.Count(now.Len(), "flow"), now.Minus(old).Len(), old.Minus(now).Len())
	return err
}

func (s *session) relative(file string) string {
	if rel, err := filepath.Rel(s.dir, file); err == nil {
		file = rel
	}
	return report.Escape(file)
}
