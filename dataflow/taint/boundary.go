package taint

import (
	"path"
	"strings"

	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A finding whose sink is in a dependency stands in the last first-party frame (K2, K5).

// A reader is how far back a flow stays within the dependency that holds its sink.
type reader struct {
	in *pointsto.Instance
	// handed is set until the flow turns out to come from another's memory.
	handed bool
	// jumped is set once it comes from what a dependency has stored in shared memory.
	jumped bool
}

func (s *solver) readerAt(v visit, before reader) reader {
	n := s.states.At(v.id).node
	r := before
	if n != 0 && s.Instance(n) != nil && v.by.kind == jumps {
		pkg := s.Instance(n).Func.Pkg
		r.jumped = r.jumped || pkg != nil && !pkg.Own
	}
	switch {
	case !r.handed || n == 0 || s.Instance(n) == nil:
	case v.by.kind != jumps || sameLibrary(s.Instance(n), r.in):
		r.in = s.Instance(n)
	default:
		r.handed = false
	}
	return r
}

// lastOwnFrame returns where a flow goes from first-party code, at a visit,
// into the dependency that holds its sink. If the dependency takes the data
// from memory that is not its own, that is the call under which it does so.
func (s *solver) lastOwnFrame(v visit, r reader) pointsto.Point {
	if r.handed && v.by.kind == leaves {
		return pointsto.Point{In: v.by.call.Caller, At: v.by.call.At}
	}
	if calls := s.ownCalls(r.in); len(calls) > 0 {
		return nearestTo(s.Instance(s.states.At(v.id).node), calls)
	}
	at, _ := s.pointOf(v.id)
	return at
}

func sameLibrary(a, b *pointsto.Instance) bool {
	return a.Func.Pkg != nil && b.Func.Pkg != nil &&
		(strings.HasPrefix(a.Func.Pkg.Path, path.Dir(b.Func.Pkg.Path)+"/") || strings.HasPrefix(b.Func.Pkg.Path, a.Func.Pkg.Path))
}

// ownCall returns the first-party call under which an instance first ran.
func ownCall(in *pointsto.Instance) (at pointsto.Point, ok bool) {
	for len(in.Callers) > 0 && in.Callers[0].Caller.ID < in.ID {
		if at = (pointsto.Point{In: in.Callers[0].Caller, At: in.Callers[0].At}); at.In.Func.Own {
			return at, true
		}
		in = at.In
	}
	return at, false
}

// These bound the first-party calls that are weighed against each other, and the callers above each.
const (
	mostOwnCalls = 64
	mostAbove    = 64
)

// ownCalls returns the first-party calls under which an instance runs, from the first.
// There are several where a dependency's contexts have been merged.
func (s *solver) ownCalls(in *pointsto.Instance) []pointsto.Point {
	calls, known := s.boundaries[in]
	if known {
		return calls
	}
	if first, ok := ownCall(in); ok {
		calls = append(calls, first)
	}
	seen := map[*pointsto.Instance]bool{in: true}
	for work := []*pointsto.Instance{in}; len(work) > 0 && len(calls) > 0 && len(calls) < mostOwnCalls; work = work[1:] {
		for _, call := range work[0].Callers {
			if at := (pointsto.Point{In: call.Caller, At: call.At}); at.In.Func.Own && at != calls[0] {
				calls = append(calls, at)
			} else if !at.In.Func.Own && !seen[at.In] {
				seen[at.In], work = true, append(work, at.In)
			}
		}
	}
	s.boundaries[in] = calls
	return calls
}

// nearestTo returns the call that has the nearest caller in common with an instance, or else the first.
func nearestTo(in *pointsto.Instance, calls []pointsto.Point) pointsto.Point {
	if len(calls) == 1 {
		return calls[0]
	}
	best, least, ours := calls[0], 2*mostAbove, above(in)
	for _, call := range calls {
		for caller, up := range above(call.In) {
			if down, common := ours[caller]; common && up+down < least {
				best, least = call, up+down
			}
		}
	}
	return best
}

// above returns an instance and its nearest callers, each with its distance.
func above(in *pointsto.Instance) map[*pointsto.Instance]int {
	distance := map[*pointsto.Instance]int{in: 0}
	for work := []*pointsto.Instance{in}; len(work) > 0; work = work[1:] {
		for _, call := range work[0].Callers {
			if _, seen := distance[call.Caller]; !seen && len(distance) < mostAbove {
				distance[call.Caller], work = distance[work[0]]+1, append(work, call.Caller)
			}
		}
	}
	return distance
}
