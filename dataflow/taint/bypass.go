package taint

import (
	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// judgeBypasses finds the bypasses that untrusted data can set (C4). That is done first,
// since a bypass also clears what no move can be made again for, such as a whole call.
func (s *solver) judgeBypasses() {
	s.bypasses = map[flow.Node]reach{}
	for _, at := range s.marks[link.Check] {
		if instrAt(at).Guard == link.Bypasses {
			flag, data := s.checks.Flag(at)
			s.ifUntrusted(data, s.general, func(r reach) { s.bypasses[flag] = r })
		}
	}
	s.tabulate()
}

// settable returns the sources that can set a bypass on which a clearance depends.
func (s *solver) settable(c check.Clearance) (r reach) {
	for _, flag := range c.Unless {
		r = max(r, s.bypasses[flag])
	}
	return r
}

// settableFlag returns the read of such a bypass among some data, if there is one.
func (s *solver) settableFlag(data []flow.Node) (pointsto.Point, bool) {
	for _, flag := range data {
		if s.bypasses[flag] != noSource {
			return s.pointAt(flag), true
		}
	}
	return pointsto.Point{}, false
}

// rateBy rates a want that goes past a check, by the source that has undermined it (K7).
func (w *want) rateBy(r reach) {
	if r == lesserSource {
		w.flags |= minor
	}
}
