package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sources"
)

// A node is dry if it is made from no source, whatever the checks and the contexts. Half
// of what a search comes to is, and to find that out costs less than a state for each want.
type dryness struct {
	*solver
	// decides is set if what decides a value counts among its inputs (K6).
	decides bool
	wetness roomy.Table[flow.Node, wetness]
	// open and probes are the stacks of Tarjan's algorithm.
	open   []flow.Node
	probes []probe
}

// A wetness is a verdict, or else the place of a node among the open ones, from 1.
type wetness int32

const (
	unprobed wetness = -iota
	dry
	wet
)

// A probe is a node whose inputs are being tried.
type probe struct {
	left       []flow.Edge
	place, low wetness
}

// isInVain reports whether a want can find nothing at a node.
func (s *solver) isInVain(w want, n flow.Node) bool {
	if w.hazards == model.Decides {
		return s.ofDecisions.isDry(n)
	}
	return s.ofData.isDry(n)
}

// isDry searches depth first, and stops at the first source: all that is open leads to it.
func (d *dryness) isDry(start flow.Node) bool {
	for found := d.try(start); len(d.probes) > 0; {
		switch p := &d.probes[len(d.probes)-1]; {
		case found == wet:
			d.probes = d.probes[:0]
			d.close(1, wet)
		case found > 0 && found < p.low:
			p.low = found
		case len(p.left) > 0:
			next := p.left[0].To
			p.left = p.left[1:]
			found = d.try(next)
		default:
			if found, d.probes = p.low, d.probes[:len(d.probes)-1]; p.low == p.place {
				d.close(p.place, dry)
			}
		}
	}
	return *d.wetness.At(start) == dry
}

// try returns what is known of a node, and starts to probe it if that is nothing.
func (d *dryness) try(n flow.Node) wetness {
	known := d.wetness.Reach(n)
	switch {
	case *known != unprobed:
	case d.holdsNothing(n):
		*known = dry
	case d.mayComeFromOutside(d.Instr(n)):
		*known = wet
	default:
		inputs := d.Inputs(n)
		if d.decides {
			inputs = slices.Concat(inputs, d.Deciders(n))
		}
		d.open = append(d.open, n)
		*known = wetness(len(d.open))
		d.probes = append(d.probes, probe{inputs, *known, *known})
	}
	return *known
}

// close gives a verdict on the open nodes from some place on.
func (d *dryness) close(from, verdict wetness) {
	for _, n := range d.open[from-1:] {
		*d.wetness.At(n) = verdict
	}
	d.open = d.open[:from-1]
}

// mayComeFromOutside reports whether fromOutside may find a source at an instruction, or go on from it.
func (s *solver) mayComeFromOutside(instr *link.Instr) bool {
	return instr != nil && (instr.Op == link.Get || instr.Op == link.Source && (s.kinds.Has(instr.Kind) || instr.Kind == sources.File || instr.Key != link.None))
}

// holdsNothing reports whether a node is a constant, a new pointer, code or a context. An error decides nothing (K6).
func (d *dryness) holdsNothing(n flow.Node) bool {
	k := d.Key(n)
	if k.Kind.IsMemory() || k.Kind == flow.Shared {
		return !d.decides && (d.IsBlank(k.Cell) || d.OnlyPoints(k.Cell))
	}
	return k.Kind == flow.Value && k.Path == 0 && (isEmpty(d.Instr(n)) || d.decides && d.Instr(n).Type.IsError())
}

func isEmpty(instr *link.Instr) bool {
	return instr.Op == ir.Const || instr.Op == ir.Alloc || instr.Type.Inert
}
