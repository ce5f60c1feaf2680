package flow

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
)

// A dependency runs only as the program uses it, so an option that nothing sets is a constant (P5).

// IsOptedOut reports whether every chain of calls from first-party code to a place needs an option that is never set.
func (g *Graph) IsOptedOut(at pointsto.Point) bool {
	seen := map[*pointsto.Instance]bool{}
	var runs func(*pointsto.Instance, link.Value) bool
	runs = func(in *pointsto.Instance, at link.Value) bool {
		switch {
		case in.Func.Own || in.Coarse():
			return true
		case seen[in] || g.needsOption(in, at):
			return false
		}
		seen[in] = true
		return len(in.Callers) == 0 || slices.ContainsFunc(in.Callers, func(call *pointsto.Call) bool { return runs(call.Caller, call.At) })
	}
	return !runs(at.In, at.At)
}

// needsOption reports whether a place is reached only if a value that is always zero is not.
func (g *Graph) needsOption(in *pointsto.Instance, at link.Value) bool {
	f := in.Func
	return dominatedBy(f, f.BlockOf(at), func(_ *link.Func, from, to int32) bool {
		test, ok := TestOf(f, from, to)
		return ok && test.IsZero() && !test.Equal && g.isAlwaysZero(in, test.Value)
	})
}

// isAlwaysZero leaves out a variable, which the build may set, and what is read through a pointer to nothing.
func (g *Graph) isAlwaysZero(in *pointsto.Instance, v link.Value) bool {
	if kind := in.Func.Instrs[v].Type.Kind; kind != ir.Bool && kind != ir.String {
		return false
	}
	n := g.ValueOf(in, v, 0)
	zero, known := g.zeros[n]
	if !known {
		unseen := false
		makers, complete := g.Makers(n, func(n Node) bool {
			unseen = unseen || g.ReadsUnseen(n)
			return unseen
		})
		zero = complete && !unseen && len(makers) > 0 && !slices.ContainsFunc(makers, func(n Node) bool {
			made := g.Instr(n)
			return made.Op != ir.Alloc && !isZero(made) && (made.Flags&ir.Zero == 0 || !made.Type.Kind.Aggregate())
		})
		g.zeros[n] = zero
	}
	return zero
}

// ReadsUnseen reports whether a node is read from a variable or a root's receiver, where the build or an unseen caller may have put it.
func (g *Graph) ReadsUnseen(n Node) bool {
	instr := g.Instr(n)
	return instr.Op == ir.Load && !instr.Type.Refers() && slices.ContainsFunc(g.PointsTo(g.Instance(n), instr.Args[0]), func(c pointsto.Cell) bool {
		return g.Object(c).In == nil && !g.Hidden(c)
	})
}
