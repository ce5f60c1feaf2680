// Package dataflow finds the flows of untrusted data in a program.
//
// Each phase is a subpackage, and uses only those before it:
//
//	lower     a package's SSA form, as a flow graph (ir) that can be stored
//	link      the graph, with each call replaced by what the model says of it
//	pointsto  objects, calling contexts and the call graph
//	flow      what each value and each version of memory is made from
//	shape     what is known of strings
//	check     what has been proved or approved, and where
//	taint     the search from sinks to sources, with witnesses
//
// The engine knows no library, file format or driver.
package dataflow

import (
	"fmt"
	"runtime/debug"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/taint"
	"github.com/taintvet/taintvet/internal/finding"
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
	Options
}

// Options say how much to find out.
type Options = taint.Options

// Solve analyses a program. The result is the same in every run.
func Solve(p Program) (_ *finding.Result, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case link.Failure:
			err = r.Err
		default:
			err = fmt.Errorf("internal error: %v\n%s", r, debug.Stack())
		}
	}()
	// A package that the catalogue models is a model to all others, so it is a program of its own.
	programs := [][]*ir.Package{nil}
	for _, pkg := range p.Own {
		if p.Catalogue.Modelled(pkg.Path) {
			programs = append(programs, []*ir.Package{pkg})
		} else {
			programs[0] = append(programs[0], pkg)
		}
	}
	result := &finding.Result{}
	for _, own := range programs {
		linker := link.New(own, link.Loader{Load: p.Load, Directives: p.Directives, Catalogue: p.Catalogue, User: p.Policy.User})
		result.Add(taint.Solve(flow.New(pointsto.Solve(linker)), p.Policy, p.Options))
	}
	return result, nil
}
