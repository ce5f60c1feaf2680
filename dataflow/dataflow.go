// Package dataflow finds the flows of untrusted data in a program.
package dataflow

import (
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A Program is what to analyse, and under which rules.
type Program struct {
	// Own holds the first-party packages, sorted by path.
	Own []*ir.Package
	// Load returns a dependency that is not modelled, or nil if the program has
	// no such package. It is called once for each that first-party code reaches.
	Load func(path string) (*ir.Package, error)
	// Directives returns the entries that a package's directives make.
	Directives func(*ir.Package) (*model.Set, error)
	Catalogue  model.Catalogue
	Policy     *model.Policy
	// Audit asks for a review of every sink, which costs more.
	Audit bool
}
