package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// An agreement is what all the callees of one call prove, so far (G3). A method
// need prove nothing of a field that only other types of receiver have.
type agreement struct {
	*frame
	facts []fact
	calls []*pointsto.Call
	// byType says that such fields are worth asking every callee.
	byType bool
}

// mostTypes bounds the callees that are asked once they have agreed on nothing.
const mostTypes = 64

// add takes the facts of another callee, and reports whether the rest can matter.
func (a *agreement) add(call *pointsto.Call, facts []fact) bool {
	if a.byType = a.byType && call.Binds == pointsto.Unboxed && call.Receiver.Base().Own; a.calls != nil {
		both := a.meet(a.facts, facts)
		if a.byType {
			both = slices.Concat(both, a.beyond(a.facts, call), a.beyond(facts, a.calls...))
		}
		facts = both
	}
	a.facts, a.calls = facts, append(a.calls, call)
	return len(facts) > 0 || a.byType && len(a.calls) < mostTypes
}

// beyond returns the facts about the fields that the receivers of some calls lack.
func (a *agreement) beyond(facts []fact, calls ...*pointsto.Call) (kept []fact) {
	receiver := a.placeOf(calls[0].Arg(0))
	for _, f := range facts {
		n := len(receiver.steps)
		if f.Hazards == 0 || f.root != receiver.root || len(f.steps) <= n || !slices.EqualFunc(f.steps[:n], receiver.steps, step.same) {
			continue
		}
		if f.steps[n].kind == derefs && n+1 < len(f.steps) {
			n++
		}
		if field := a.g.Selector(f.steps[n].sel); f.steps[n].kind == selects && field.Kind == link.Named &&
			!slices.ContainsFunc(calls, func(call *pointsto.Call) bool { return !a.g.Lacks(call.Receiver.Base(), field.Name) }) {
			kept = append(kept, f)
		}
	}
	return kept
}
