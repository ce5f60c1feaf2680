package flow

import (
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// mostVisited bounds the search for a value's origins.
const mostVisited = 600

// Makers returns the values that a node is an unchanged copy of, by way of
// variables, memory and calls, and whether it has found them all. The search
// ends at a value for which stop, if given, is true.
//
// What stands for failure is left out: an empty string that a function returns,
// and a value that is chosen only where the user has no home directory.
func (g *Graph) Makers(start Node, stop func(Node) bool) (makers []Node, complete bool) {
	seen, work := map[Node]bool{start: true}, []Node{start}
	for i := 0; i < len(work); i++ {
		if len(work) > mostVisited {
			return makers, false
		}
		n := work[i]
		if g.Key(n).Kind == Value && (makes(g.Instr(n)) || stop != nil && stop(n)) {
			makers = append(makers, n)
			continue
		}
		edges := g.Inputs(n)
		for _, e := range edges {
			if g.Key(n).Kind == Returned && len(edges) > 1 && g.Instr(e.To).Op == ir.Const && g.Instr(e.To).Text == "" {
				continue
			}
			if len(edges) > 1 && g.isHomeless(n, e) {
				continue
			}
			if !seen[e.To] {
				seen[e.To], work = true, append(work, e.To)
			}
		}
	}
	return makers, true
}

// isHomeless reports whether an edge comes from the branch where a call for the home or config directory has failed.
func (g *Graph) isHomeless(n Node, e Edge) bool {
	if e.Kind != Merge && g.Key(n).Kind != Returned {
		return false
	}
	f := g.Instance(n).Func
	b := f.BlockOf(e.At)
	if e.Kind == Merge {
		pred := f.Blocks[b].Preds[e.Arg]
		if findsNoHome(f, pred, b) {
			return true
		}
		b = pred
	}
	for ; b > 0; b = f.Idom(b) {
		if len(f.Blocks[b].Preds) == 1 && findsNoHome(f, f.Idom(b), b) {
			return true
		}
	}
	return false
}

func findsNoHome(f *link.Func, from, to int32) bool {
	err, failure := Failure(f, from)
	if err == link.None || err == 0 || failure != to {
		return false
	}
	dir := &f.Instrs[err-1] // a call's results are made in order
	return dir.Op == link.Dir && dir.Pos == f.Instrs[err].Pos && (dir.Piece == model.HomeDir || dir.Piece == model.ConfigDir)
}

// Inputs returns the edges of a node, which for an entry lead to every caller.
func (g *Graph) Inputs(n Node) (edges []Edge) {
	if !g.IsEntry(n) {
		return g.Edges(n)
	}
	for _, call := range g.Instance(n).Callers {
		edges = append(edges, g.Leave(n, call)...)
	}
	return edges
}

func makes(instr *link.Instr) bool {
	switch instr.Op {
	case ir.Param, ir.Phi, ir.Field, ir.Load, ir.Assert, ir.Result, link.Unbox:
		return false
	case ir.Box:
		return pointerLike(instr.Of)
	case ir.Copy:
		return instr.Flags&ir.Partial != 0
	}
	return true
}
