package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A flag in memory can be raised by data that is no part of it, as by a tool that sets a mode.
// Only the nearest branch counts: a person's "always" is heard inside branches that the model has chosen.

// deepestRaise bounds the calls and joins between a store and what raises it.
const deepestRaise = 4

// raisers returns the data that decides to store true at an address.
func (c *Checker) raisers(in *pointsto.Instance, addr link.Value) (data []flow.Node) {
	for _, cell := range c.g.PointsTo(in, addr) {
		for _, store := range c.g.Stores(cell) {
			if instr := &store.In.Func.Instrs[store.At]; instr.Op == ir.Store {
				data = c.raising(data, store, instr.Args[1], deepestRaise)
			}
		}
	}
	return data
}

// raising appends the data that makes a bool true where it is used.
func (c *Checker) raising(data []flow.Node, use pointsto.Point, v link.Value, depth int) []flow.Node {
	if v == link.None || depth == 0 {
		return data
	}
	switch f := use.In.Func; f.Instrs[v].Op {
	case ir.Const:
		if f.Instrs[v].Text == "true" {
			return c.choosing(data, use, depth)
		}
	case ir.Param:
		for _, call := range use.In.Callers {
			data = c.raising(data, pointsto.Point{In: call.Caller, At: call.At}, call.Passed(v), depth-1)
		}
	case ir.Phi:
		for i, pred := range f.Blocks[f.BlockOf(v)].Preds {
			if arg, cond := f.Instrs[v].Args[i], f.Blocks[pred].Cond; cond != link.None && f.Instrs[arg].Op == ir.Const && f.Instrs[arg].Text == "true" {
				data = c.tested(data, use.In, cond)
			} else {
				data = c.raising(data, pointsto.Point{In: use.In, At: f.Last(pred)}, arg, depth-1)
			}
		}
	case ir.Compare, ir.Not:
		return c.tested(data, use.In, v)
	}
	return data
}

// choosing appends the data of the nearest branches that decide whether a place is reached, here or in the callers.
func (c *Checker) choosing(data []flow.Node, at pointsto.Point, depth int) []flow.Node {
	conditions := flow.Conditions(at.In.Func, at.At)
	for _, cond := range conditions {
		data = c.tested(data, at.In, cond)
	}
	for i := 0; len(conditions) == 0 && depth > 1 && i < len(at.In.Callers); i++ {
		data = c.choosing(data, pointsto.Point{In: at.In.Callers[i].Caller, At: at.In.Callers[i].At}, depth-1)
	}
	return data
}

// tested appends a condition, or the text that it compares with a word or has a library test.
func (c *Checker) tested(data []flow.Node, in *pointsto.Instance, cond link.Value) []flow.Node {
	instrs := in.Func.Instrs
	isWord := func(v link.Value) bool {
		return instrs[v].Op == ir.Const && instrs[v].Type.Kind == ir.String && instrs[v].Text != ""
	}
	switch test := &instrs[cond]; {
	case test.Op == ir.Not:
		return c.tested(data, in, test.Args[0])
	case test.Op != ir.Compare:
		return append(data, c.g.ValueOf(in, cond, 0))
	case slices.ContainsFunc(test.Args, isWord) || test.Text != "" && test.Text != ir.Filled:
		for _, arg := range test.Args {
			if instrs[arg].Type.Kind == ir.String {
				data = append(data, c.g.ValueOf(in, arg, 0))
			}
		}
	}
	return data
}
