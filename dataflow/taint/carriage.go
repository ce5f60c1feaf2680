package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/finding"
)

// A read of a library's object, such as a map of arguments, leads straight to
// the call that made it. A reader wants to see how the object got there, so a
// trace also follows the pointer.

// A leg is a step of that search.
type leg struct {
	node flow.Node
	from int
	kind finding.StepKind
	at   pointsto.Point
	call *pointsto.Call
	// returns holds the calls that the data is yet to return from, innermost last.
	returns []*pointsto.Call
}

const mostLegs = 3000

// carriage returns the steps by which a pointer into what a path's first node makes
// comes to a Load, as the data goes. There are none if the way is not near.
func (s *solver) carriage(path []visit, load flow.Node) (way []leg) {
	made := s.states.At(path[0].id).node
	maker := s.pointAt(made)
	legs, seen := append(s.legs[:0], leg{node: load, returns: s.returnsAfter(path, load)}), s.Searches.Start()
	defer func() { s.legs = legs }()
	defer s.Searches.End(seen)
	seen.Add(load)
	var nearby []leg
	for i := 0; i < len(legs) && i < mostLegs; i++ {
		n := legs[i].node
		if s.Key(n).Kind == flow.Value && maker == (s.pointAt(n)) {
			for ; i > 0; i = legs[i].from {
				if legs[i].kind != 0 {
					way = append(way, legs[i])
				}
			}
			return way
		}
		if len(legs) >= mostLegs {
			continue // no further one would be looked at
		}
		nearby = s.legsFrom(nearby[:0], legs[i], maker)
		for _, next := range nearby {
			if next.from = i; seen.Add(next.node) {
				legs = append(legs, next)
			}
		}
	}
	return nil
}

// returnsAfter returns the calls that a path returns from after a node, before it goes anywhere else.
func (s *solver) returnsAfter(path []visit, n flow.Node) (calls []*pointsto.Call) {
	for _, v := range path[slices.IndexFunc(path, func(v visit) bool { return s.states.At(v.id).node == n }):] {
		if v.by.kind == begins || v.by.kind == jumps || v.by.kind == leaves {
			break
		} else if v.by.kind == enters {
			calls = append(calls, v.by.call)
		}
	}
	slices.Reverse(calls)
	return calls
}

func (s *solver) legsFrom(legs []leg, from leg, maker pointsto.Point) []leg {
	n, returns := from.node, slices.Clip(from.returns)
	in, instr := s.Instance(n), s.Instr(n)
	switch {
	case s.IsEntry(n):
		callers := in.Callers
		if last := len(returns) - 1; last >= 0 {
			callers, returns = returns[last:], returns[:last]
		}
		for _, call := range callers {
			for _, e := range s.Leave(nil, n, call) {
				legs = append(legs, leg{node: e.To, kind: finding.CallStep, at: pointsto.Point{In: call.Caller, At: call.At}, call: call, returns: returns})
			}
		}
		return legs
	case instr != nil && (instr.Op == ir.Derive || instr.Op == ir.Concat):
		return legs // another object
	case instr != nil && instr.Op == ir.Load && slices.ContainsFunc(s.PointsTo(in, instr.Args[0]), func(c pointsto.Cell) bool {
		return maker == pointsto.Point{In: s.Object(c).In, At: s.Object(c).At}
	}):
		return append(legs, leg{node: s.ValueOf(in, in.Func.Base(instr.Args[0]), 0), returns: returns})
	}
	for _, e := range s.Edges(n) {
		next := leg{node: e.To}
		switch {
		case e.Kind == flow.Local || e.Kind == flow.Merge:
			next.returns = returns
		case e.Kind == flow.Enters:
			next.returns = append(returns, e.Call)
			next.kind, next.at, next.call = finding.ReturnStep, pointsto.Point{In: e.Call.Caller, At: e.Call.At}, e.Call
		case s.Key(e.To).Kind == flow.Stored:
			next.kind, next.at = finding.StoreStep, s.pointAt(e.To)
		case instr != nil:
			next.kind, next.at = finding.LoadStep, pointsto.Point{In: in, At: s.Key(n).At}
		}
		legs = append(legs, next)
	}
	return legs
}

// readOf returns the Load that takes a path's first node straight from memory, or 0.
func (s *solver) readOf(path []visit) flow.Node {
	if s.Key(s.states.At(path[0].id).node).Kind != flow.Value || path[0].by.kind != jumps {
		return 0
	}
	for i, v := range path[1:] {
		switch n := s.states.At(v.id).node; {
		case n == 0:
			return 0
		case s.Instance(n) == nil:
		case i > 0 && s.Key(n).Kind == flow.Value && s.Instr(n).Op == ir.Load:
			return n
		default:
			return 0
		}
	}
	return 0
}
