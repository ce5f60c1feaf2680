package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/taintvet/taintvet/internal/finding"
	"github.com/taintvet/taintvet/internal/report"
	"github.com/taintvet/taintvet/sinks"
)

// place also takes the column and colon that come along when a finding's position is copied.
var place = regexp.MustCompile(`^(.+?):([1-9][0-9]{0,8})(:[0-9]+)?:?$`)

func (s *session) explain(ctx context.Context) error {
	if len(s.operands) == 0 {
		return usagef("explain needs FILE:LINE or a rule")
	}
	subject := s.operands[0]
	s.operands = s.operands[1:]
	for _, rule := range sinks.All.List() {
		if rule.String() == subject {
			return report.ExplainRule(s.stdout, rule)
		}
	}
	match := place.FindStringSubmatch(subject)
	if match == nil {
		return usagef("%q is neither FILE:LINE nor one of the rules %v", subject, sinks.All.List())
	}
	at := finding.Position{File: s.abs(match[1])}
	at.Line, _ = strconv.Atoi(match[2])
	if _, err := os.Stat(at.File); err != nil {
		return fmt.Errorf("%w; give the path from the working directory, as a finding does", err)
	}
	// Test files and packages outside the patterns are not analysed, which must not read as "no sink".
	if strings.HasSuffix(at.File, "_test.go") && !s.tests {
		return fmt.Errorf("%s is a test file, which is analysed only with -tests", match[1])
	}
	if len(s.operands) == 0 {
		s.operands = []string{"./..."}
	}
	dir := filepath.Dir(at.File)
	if below, err := filepath.Rel(s.abs("."), dir); err == nil && filepath.IsLocal(below) {
		dir = "./" + filepath.ToSlash(below) // only relative patterns have their packages cached
	}
	s.operands = append(s.operands, dir)
	r, err := s.judge(ctx, true)
	if err != nil {
		return err
	}
	if slices.Contains(r.LeftOut, at.File) {
		return fmt.Errorf("build constraints leave %s out; set -tags, GOOS or GOARCH to analyse it", match[1])
	}
	return report.ExplainLine(s.stdout, r, at)
}

func (s *session) audit(ctx context.Context) error {
	r, err := s.judge(ctx, true)
	if err != nil {
		return err
	}
	return report.Audit(s.stdout, r)
}

func (s *session) rules(context.Context) error {
	cfg, err := s.config()
	if err != nil {
		return err
	}
	return report.Rules(s.stdout, cfg)
}
