// Package engine applies a config to flow graphs. Every driver ends here, which
// is why they agree.
package engine

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/catalogue"
	"github.com/taintvet/taintvet/internal/config"
	"github.com/taintvet/taintvet/internal/finding"
)

// Solve finds the flows in the first-party packages own, leaving out those that
// end in an excluded file. load is as for [dataflow.Program].
func Solve(cfg *config.Config, own []*ir.Package, load func(string) (*ir.Package, error), options dataflow.Options) (*finding.Result, error) {
	own = slices.SortedFunc(slices.Values(own), func(a, b *ir.Package) int { return strings.Compare(a.Path, b.Path) })
	if err := cfg.CheckNames(own); err != nil {
		return nil, err
	}
	result, err := dataflow.Solve(dataflow.Program{
		Own:        own,
		Load:       load,
		Directives: config.Directives,
		Catalogue:  catalogue.Builtin(),
		Policy:     cfg.Policy(),
		Options:    options,
	})
	if err != nil {
		return nil, err
	}
	excluded := func(f finding.Finding) bool { return cfg.Excludes(f.Pos.File) }
	result.Findings = slices.DeleteFunc(result.Findings, excluded)
	result.Accepted = slices.DeleteFunc(result.Accepted, excluded)
	result.Reviews = slices.DeleteFunc(result.Reviews, func(r finding.Review) bool { return cfg.Excludes(r.Pos.File) })
	return result, nil
}
