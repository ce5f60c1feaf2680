package flow

import (
	"slices"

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
// What stands for failure is left out: an empty string that a function returns or
// that a default replaces, and a value that is chosen only where the user has no home directory.
func (g *Graph) Makers(start Node, stop func(Node) bool) (makers []Node, complete bool) {
	// A node is negated on a way that no empty string takes.
	work := append(make([]Node, 0, 32), start)
	seen, seenFilled := g.Searches.Start(), g.Searches.Start()
	defer g.Searches.End(seen)
	defer g.Searches.End(seenFilled)
	seen.Add(start)
	for i := 0; i < len(work); i++ {
		if len(work) > mostVisited {
			return makers, false
		}
		n, filled := max(work[i], -work[i]), work[i] < 0
		if g.Key(n).Kind == Value && (makes(g.Instr(n)) || stop != nil && stop(n)) {
			if (!filled || !isEmpty(g.Instr(n))) && !slices.Contains(makers, n) {
				makers = append(makers, n)
			}
			continue
		}
		edges := g.Inputs(n)
		for _, e := range edges {
			switch chosen := len(edges) > 1 && (e.Kind == Merge || g.Key(n).Kind == Returned); {
			case seen.Has(e.To):
			case chosen && (e.Kind != Merge && isEmpty(g.Instr(e.To)) || g.isChosenBy(n, e, findsNoHome)):
			case !filled && (!chosen || !g.isFilled(n, e)):
				seen.Add(e.To)
				work = append(work, e.To)
			case seenFilled.Add(e.To):
				work = append(work, -e.To)
			}
		}
	}
	return makers, true
}

func isEmpty(instr *link.Instr) bool { return instr.Op == ir.Const && instr.Text == "" }

// isFilled reports whether an edge is taken only by a string that has been found not to be empty.
func (g *Graph) isFilled(n Node, e Edge) bool {
	k := g.Key(e.To)
	return k.Kind == Value && k.Path == 0 && g.Instr(e.To).Type.Kind == ir.String && g.isChosenBy(n, e, func(f *link.Func, from, to int32) bool {
		test, ok := TestOf(f, from, to)
		return ok && test.Value == k.At && test.IsZero() && !test.Equal
	})
}

// isChosenBy reports whether every way to an edge of a join or a result takes a branch that passes a test.
func (g *Graph) isChosenBy(n Node, e Edge, test func(f *link.Func, from, to int32) bool) bool {
	f := g.Instance(n).Func
	b := f.BlockOf(e.At)
	if e.Kind == Merge {
		pred := f.Blocks[b].Preds[e.Arg]
		if test(f, pred, b) {
			return true
		}
		b = pred
	}
	return dominatedBy(f, b, test)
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
	edges = make([]Edge, 0, len(g.Instance(n).Callers))
	for _, call := range g.Instance(n).Callers {
		edges = g.Leave(edges, n, call)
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
