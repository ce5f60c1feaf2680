package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// byCallers returns what every caller's argument proves when it is true: a
// bypass that was read further up.
func (fr *frame) byCallers(param link.Value) (facts []fact) {
	for i, call := range fr.in.Callers {
		arg := call.Arg(param)
		if !fr.asks[call.Caller.ID] || arg == link.None || call.Caller.Func.Instrs[arg].Op == ir.Param && fr.in.Recursive {
			return nil
		}
		by, ok := fr.bypassIn(call.Caller, arg)
		if !ok {
			return nil
		}
		if i == 0 {
			facts = []fact{{place: everywhere, Hazards: model.AllHazards, By: by}}
		}
	}
	return facts
}

func (c *Checker) bypassIn(in *pointsto.Instance, v link.Value) (pointsto.Point, bool) {
	for _, check := range c.checksIn(in.Func, v) {
		if in.Func.Instrs[check].Guard == link.Bypasses {
			return pointsto.Point{In: in, At: check}, true
		}
	}
	return pointsto.Point{}, false
}

// byCopies returns what a bool in memory proves when it is true, if only bypasses are stored there (C4).
func (fr *frame) byCopies(load link.Value) []fact {
	if !fr.bypassed {
		return nil
	}
	var by pointsto.Point
	isBypass := func(n flow.Node) (ok bool) {
		by, ok = fr.bypassIn(fr.g.Instance(n), fr.g.Key(n).At)
		return ok
	}
	makers, complete := fr.g.Makers(fr.g.ValueOf(fr.in, load, 0), isBypass)
	if !complete || len(makers) == 0 || slices.ContainsFunc(makers, func(n flow.Node) bool { return !isBypass(n) }) {
		return nil
	}
	return []fact{{place: everywhere, Hazards: model.AllHazards, By: by}}
}
