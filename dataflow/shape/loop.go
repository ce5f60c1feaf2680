package shape

import (
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
)

// mostTurns bounds the values that are looked at in a loop.
const mostTurns = 64

// seeds returns the values that a string or a slice starts with, if it only
// grows at its end in a loop. Otherwise there is none.
func (t *Table) seeds(start flow.Node) (seeds []flow.Node) {
	loops, known := map[flow.Node]bool{}, true
	var visit func(flow.Node) bool
	visit = func(n flow.Node) bool {
		if _, seen := loops[n]; seen || !known {
			return loops[n]
		}
		loops[n] = true
		makers, complete := t.g.Makers(n, nil)
		known = complete && len(loops) <= mostTurns
		var fixed []flow.Node
		for _, m := range makers {
			instr := t.g.Instr(m)
			grows := instr.Op == ir.Alloc || instr.Op == ir.Concat && instr.Note == nil && instr.Flags&link.Head == 0
			if !grows || len(instr.Args) == 0 || t.g.Key(m).Path != 0 || !visit(t.g.ValueOf(t.g.Instance(m), instr.Args[0], 0)) {
				fixed = append(fixed, m)
			}
		}
		if loops[n] = len(fixed) < len(makers); loops[n] {
			seeds = append(seeds, fixed...)
		}
		return loops[n]
	}
	if visit(start); !known {
		return nil
	}
	return seeds
}

// growing returns the shapes of a string that is made from itself. Only the start
// of a URL or a path is kept: in a shell line, what the loop adds would matter.
func (t *Table) growing(n flow.Node) (list []model.Shape) {
	for _, seed := range t.seeds(n) {
		for _, s := range t.of(seed) {
			if !shapes.Located(s) {
				return unknown
			}
			list = add(list, concat(s, model.Shape{{Deep: true}}))
		}
	}
	if list == nil {
		return unknown
	}
	return list
}
