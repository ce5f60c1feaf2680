package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"go/build"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/taintvet/taintvet/internal/cache"
	"github.com/taintvet/taintvet/internal/driver"
	"github.com/taintvet/taintvet/internal/engine"
	"github.com/taintvet/taintvet/internal/unit"
)

var errMisread = errors.New("the plugin has misread golangci-lint's packages or build tags; run it again with TAINTVET_VET=packages")

// solveWhole returns an analyzer that holds the findings of a command's program.
// It returns nil if there is no command, or on an error, which golangci-lint
// or the packages will then report in their own way.
//
// It cannot wait for the first package: golangci-lint replays a package's issues
// when only its importers have changed, unless an analyzer has another name.
func solveWhole(gate unit.Gate, c *command) *analysis.Analyzer {
	dir, err := os.Getwd()
	if c == nil || err != nil || unit.IsForced() {
		return nil
	}
	out, err := driver.Run(context.Background(), driver.Options{Dir: dir, Patterns: c.patterns, Tags: strings.Join(c.tags, ","), Config: gate.Config})
	if err != nil || len(out.Matched) == 0 {
		return nil
	}
	byDir, h := map[string][]unit.Diagnostic{}, cache.NewHash("whole")
	for _, dir := range out.Matched {
		byDir[dir] = nil
	}
	first := slices.Min(slices.Collect(maps.Keys(byDir))) // which reports for the imports that are not linted
	for _, d := range new(unit.Fact).Report(gate, out.Result.Findings, gate.Config.Root) {
		dir := cmp.Or(out.Matched[d.Package], first)
		byDir[dir] = append(byDir[dir], d)
		h.Text(dir, fmt.Sprint(d))
	}
	return unit.Replay(h.Sum(), func(pass *analysis.Pass) ([]unit.Diagnostic, error) {
		// golangci-lint has put its tags there by now.
		if !slices.Equal(tagSet(build.Default.BuildTags), c.tags) {
			return nil, errMisread
		}
		return lookUp(byDir, pass)
	})
}

// lookUp goes by directory, since a pass that needs no types has no package path.
func lookUp(byDir map[string][]unit.Diagnostic, pass *analysis.Pass) (_ []unit.Diagnostic, err error) {
	for _, f := range pass.Files {
		for _, adjusted := range []bool{false, true} { // cgo writes its files elsewhere
			name := pass.Fset.PositionFor(f.Package, adjusted).Filename
			if engine.IsTest(name) {
				continue
			} else if found, ok := byDir[filepath.Dir(name)]; ok {
				return found, nil
			}
			err = errMisread
		}
	}
	return nil, err
}
