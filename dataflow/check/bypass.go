package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// Flag returns the bool that a bypass reads, and the data that sets it: the bool, what it is parsed from, and what has it stored.
func (c *Checker) Flag(bypass pointsto.Point) (flag flow.Node, data []flow.Node) {
	flag = c.g.ValueOf(bypass.In, bypass.In.Func.Instrs[bypass.At].Verdicts[0].Value, 0)
	data = []flow.Node{flag}
	makers, _ := c.g.Makers(flag, func(n flow.Node) bool {
		if read := c.g.Instr(n); read.Op == ir.Load && read.Type.Kind == ir.Bool {
			data = union(data, c.raisers(c.g.Instance(n), read.Args[0]))
		}
		return false
	})
	for _, n := range makers {
		if in, test := c.g.Instance(n), c.g.Instr(n); c.parsesBool(in.Func, test) {
			for _, arg := range test.Args {
				data = append(data, c.g.DeepOf(in, arg, c.g.Key(n).At))
			}
		}
	}
	return flag, data
}

// parsesBool reports whether a comparison, whose result counts as clean (P3), only reads a bool from its operands.
func (c *Checker) parsesBool(f *link.Func, test *link.Instr) bool {
	return test.Op == ir.Compare && (c.g.IsPartOf(test, model.Parses) || slices.ContainsFunc(test.Args, func(v link.Value) bool {
		word := &f.Instrs[v]
		return word.Op == ir.Const && word.Type.Kind == ir.String && word.Text == "true"
	}))
}

// bypass returns the fact of any one of some bypasses being true, which counts unless untrusted data can set it.
func (c *Checker) bypass(by ...pointsto.Point) fact {
	f := fact{place: everywhere, Hazards: model.AllHazards, By: by[0]}
	for _, at := range by {
		_, data := c.Flag(at)
		f.Unless = union(f.Unless, data)
	}
	return f
}

// byCallers returns what every caller's argument proves when it is true: a
// bypass that was read further up.
func (fr *frame) byCallers(param link.Value) []fact {
	var all []pointsto.Point
	for _, call := range fr.in.Callers {
		arg := call.Arg(param)
		if !fr.asks[call.Caller.ID] || arg == link.None || call.Caller.Func.Instrs[arg].Op == ir.Param && fr.in.Recursive {
			return nil
		}
		by, ok := fr.bypassIn(call.Caller, arg)
		if !ok {
			return nil
		}
		all = append(all, by)
	}
	if all == nil {
		return nil
	}
	return []fact{fr.bypass(all...)}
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
	var all []pointsto.Point
	isBypass := func(n flow.Node) bool {
		by, ok := fr.bypassIn(fr.g.Instance(n), fr.g.Key(n).At)
		if ok {
			all = append(all, by)
		}
		return ok
	}
	makers, complete := fr.g.Makers(fr.g.ValueOf(fr.in, load, 0), isBypass)
	if !complete || len(makers) == 0 || slices.ContainsFunc(makers, func(n flow.Node) bool { return !isBypass(n) }) {
		return nil
	}
	return []fact{fr.bypass(all...)}
}
