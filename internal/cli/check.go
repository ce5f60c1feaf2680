package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/taintvet/taintvet/internal/baseline"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/enclosing"
	"github.com/taintvet/taintvet/internal/gitrev"
	"github.com/taintvet/taintvet/internal/report"
	"github.com/taintvet/taintvet/internal/since"
	"github.com/taintvet/taintvet/internal/verdict"
)

func (s *session) check(ctx context.Context) error {
	r, err := s.judge(ctx, false)
	if err != nil {
		if len(s.operands) > 0 && !strings.ContainsAny(s.operands[0], "./") && !slices.Contains([]string{"all", "cmd", "std", "tool", "work"}, s.operands[0]) {
			err = fmt.Errorf("%w\n%s is no subcommand (see `taintvet help`); for a directory, write ./%[2]s", err, s.operands[0])
		}
		return err
	}
	if err := s.write(r); err != nil {
		return err
	}
	if r.Blocking() > 0 {
		return errBlocked
	}
	return nil
}

func (s *session) config() (*config.Config, error) {
	return config.Load(s.dir, s.configFile, s.overrides)
}

func (s *session) driverOptions(cfg *config.Config) driver.Options {
	o := driver.Options{Dir: s.dir, Patterns: s.operands, Tags: s.tags, Tests: s.tests, Config: cfg}
	if len(o.Patterns) == 0 {
		o.Patterns = []string{"./..."}
	}
	return o
}

func (s *session) analyse(ctx context.Context, o driver.Options) (*driver.Outcome, error) {
	show, erase := s.progress()
	defer erase()
	o.Progress = show
	return driver.Run(ctx, o)
}

// judge analyses the packages, and gives each finding its verdict. What can fail quickly goes first.
func (s *session) judge(ctx context.Context, audit bool) (*report.Report, error) {
	cfg, err := s.config()
	if err != nil {
		return nil, err
	}
	accepted, err := baseline.Load(cfg, s.baselineFile)
	if err != nil {
		return nil, err
	}
	var base *gitrev.Base
	if s.rev != "" {
		if base, err = gitrev.MergeBase(ctx, s.dir, s.rev); err != nil {
			return nil, err
		}
	}
	o := s.driverOptions(cfg)
	o.Audit = audit
	out, err := s.analyse(ctx, o)
	if err != nil {
		return nil, err
	}

	r := &report.Report{
		Dir: s.dir, Root: enclosing.Repository(s.dir), Version: version(),
		Result: out.Result, Packages: out.Packages, LeftOut: out.LeftOut, Since: s.rev,
	}
	past := new(since.Comparison)
	if base != nil {
		run := since.Run{Options: o, NamedConfig: s.configFile != "", Overrides: s.overrides, Baseline: accepted, Outcome: out}
		// Until now a signal could simply end the process. The export of the base must be removed first.
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
		defer stop()
		if past, err = since.Compare(ctx, base, run); err != nil {
			return nil, err
		}
		if past.Failure != nil {
			r.Warnings = append(r.Warnings, fmt.Sprintf("the merge base %.12s could not be analysed, so every finding counts as new: %v", base.Commit, past.Failure))
		}
	}
	r.Changes = past.Changes
	r.Findings = verdict.JudgeSince(cfg, accepted, past.Flows, out.Result.Findings)
	r.Accepted = verdict.Judge(cfg, nil, out.Result.Accepted)
	return r, nil
}
