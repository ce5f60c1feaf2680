// Package analyzer offers taintvet to any go/analysis driver, such as Bazel's nogo.
//
// The analyzer reports the findings that block, at the sink's own position, in
// the first package where source and sink meet. It honours the config, the
// directives and the baseline. Packages of a module with no version are first-party.
//
// For go vet, use the taintvet command as the vettool: a plain unitchecker lets
// go vet's cache hide findings and config edits.
package analyzer

import (
	"golang.org/x/tools/go/analysis"

	"github.com/taintvet/taintvet/internal/unit"
)

// Load returns an analyzer that follows the config in file. If file is "", it
// looks for one as the taintvet command would in dir.
func Load(dir, file string) (*analysis.Analyzer, error) {
	g, err := unit.LoadGate(dir, file)
	if err != nil {
		return nil, err
	}
	return unit.NewAnalyzer(g, unit.Direct), nil
}
