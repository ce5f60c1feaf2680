package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// This file asks what a callee, and all that it calls, does with the pointers to one cell.

// under returns an instance and all that it can call.
func (c *Checker) under(callee *pointsto.Instance) []*pointsto.Instance {
	if c.callees[callee] == nil {
		seen := c.searches.Start()
		defer c.searches.End(seen)
		all := []*pointsto.Instance{callee}
		seen.Add(callee.ID)
		for i := 0; i < len(all); i++ {
			for _, v := range all[i].Func.Marks {
				for _, call := range all[i].Calls(v) {
					if seen.Add(call.Callee.ID) {
						all = append(all, call.Callee)
					}
				}
			}
		}
		c.callees[callee] = all
	}
	return c.callees[callee]
}

type readsKey struct {
	callee *pointsto.Instance
	top    pointsto.Cell
}

// basesUnder returns the pointers through which a callee reads a cell.
func (c *Checker) basesUnder(callee *pointsto.Instance, top pointsto.Cell) []flow.Node {
	bases, known := c.bases[readsKey{callee, top}]
	if known {
		return bases
	}
	for _, in := range c.under(callee) {
		for v := range in.Func.Instrs {
			switch instr := &in.Func.Instrs[v]; instr.Op {
			case ir.FieldAt, ir.Load, ir.Derive, ir.Concat, link.Sink:
				for _, base := range instr.Args {
					if in.Func.Instrs[base].Op != ir.FieldAt && c.pointsInto(in, base, top) {
						bases = append(bases, c.g.ValueOf(in, base, 0))
					}
				}
			}
		}
	}
	c.bases[readsKey{callee, top}] = slices.Compact(bases)
	return c.bases[readsKey{callee, top}]
}

func (c *Checker) pointsInto(in *pointsto.Instance, v link.Value, top pointsto.Cell) bool {
	return slices.ContainsFunc(c.g.PointsTo(in, v), func(cell pointsto.Cell) bool { return c.g.Object(cell) == c.g.Object(top) && c.g.Top(cell) == top })
}

// readsOnlyBy reports whether each pointer through which a callee reads a cell is a copy of one that passes a test.
func (c *Checker) readsOnlyBy(callee *pointsto.Instance, top pointsto.Cell, test func(flow.Node) bool) bool {
	work, seen := slices.Clone(c.basesUnder(callee, top)), map[flow.Node]bool{}
	for ; len(work) > 0; work = work[1:] {
		makers, complete := c.g.Makers(work[0], test)
		for _, n := range makers {
			switch in, made := c.g.Instance(n), c.g.Instr(n); {
			case seen[n] || test(n):
			case made.Op == ir.Copy:
				seen[n], work = true, append(work, c.g.ValueOf(in, made.Args[0], 0))
			case made.Op != ir.Const && (c.g.Key(n).Path != 0 || c.pointsInto(in, c.g.Key(n).At, top)):
				return false
			}
		}
		if !complete {
			return false
		}
	}
	return true
}

// onlyClears reports whether all that a callee stores in a cell is nil.
func (c *Checker) onlyClears(callee *pointsto.Instance, cell pointsto.Cell) bool {
	for ; cell != 0; cell, _ = c.g.Parent(cell) {
		if slices.ContainsFunc(c.g.Stores(cell), func(store pointsto.Point) bool {
			instrs := store.In.Func.Instrs
			return instrs[store.At].Op == ir.Store && instrs[instrs[store.At].Args[1]].Op != ir.Const && slices.Contains(c.under(callee), store.In)
		}) {
			return false
		}
	}
	return true
}
