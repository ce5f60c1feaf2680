package taint

import (
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sources"
)

// A node is dry if it is made from no source, whatever the checks and the contexts. Half
// of what a search comes to is, and to find that out costs less than a state for each want.
type dryness struct {
	// wetness is indexed by node.
	wetness []wetness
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

// isInVain reports whether a want can find nothing at a node. What decides a value is not among its inputs.
func (s *solver) isInVain(w want, n flow.Node) bool { return w.hazards != model.Decides && s.isDry(n) }

// isDry searches depth first, and stops at the first source: all that is open leads to it.
func (s *solver) isDry(start flow.Node) bool {
	for found := s.try(start); len(s.probes) > 0; {
		switch p := &s.probes[len(s.probes)-1]; {
		case found == wet:
			s.probes = s.probes[:0]
			s.close(1, wet)
		case found > 0 && found < p.low:
			p.low = found
		case len(p.left) > 0:
			next := p.left[0].To
			p.left = p.left[1:]
			found = s.try(next)
		default:
			if found, s.probes = p.low, s.probes[:len(s.probes)-1]; p.low == p.place {
				s.close(p.place, dry)
			}
		}
	}
	return s.wetness[start] == dry
}

// try returns what is known of a node, and starts to probe it if that is nothing.
func (s *solver) try(n flow.Node) wetness {
	if short := int(n) + 1 - len(s.wetness); short > 0 {
		s.wetness = append(s.wetness, make([]wetness, short)...)
	}
	switch {
	case s.wetness[n] != unprobed:
	case s.holdsNothing(n):
		s.wetness[n] = dry
	case s.mayComeFromOutside(s.Instr(n)):
		s.wetness[n] = wet
	default:
		s.open = append(s.open, n)
		s.wetness[n] = wetness(len(s.open))
		s.probes = append(s.probes, probe{s.Inputs(n), s.wetness[n], s.wetness[n]})
	}
	return s.wetness[n]
}

// close gives a verdict on the open nodes from some place on.
func (s *solver) close(from, verdict wetness) {
	for _, n := range s.open[from-1:] {
		s.wetness[n] = verdict
	}
	s.open = s.open[:from-1]
}

// mayComeFromOutside reports whether fromOutside may find a source at an instruction, or go on from it.
func (s *solver) mayComeFromOutside(instr *link.Instr) bool {
	return instr != nil && (instr.Op == link.Get || instr.Op == link.Source && (s.kinds.Has(instr.Kind) || instr.Kind == sources.File || instr.Key != link.None))
}

// holdsNothing reports whether a node is a constant, a new pointer, code or a context.
func (s *solver) holdsNothing(n flow.Node) bool {
	k := s.Key(n)
	if k.Kind.IsMemory() || k.Kind == flow.Shared {
		return s.IsBlank(k.Cell)
	}
	return k.Kind == flow.Value && k.Path == 0 && isEmpty(s.Instr(n))
}

func isEmpty(instr *link.Instr) bool {
	return instr.Op == ir.Const || instr.Op == ir.Alloc || instr.Type.Inert
}
