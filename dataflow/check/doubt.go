package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// This file holds the reasons to refuse a proof that looks right.

// deepestDoubt bounds how far such a reason is looked for.
const deepestDoubt = 4

// isUnseen reports whether v may come from a library's variable, such as the
// program's arguments. Nothing that is read writes it, so it has no shape.
func (c *Checker) isUnseen(in *pointsto.Instance, v link.Value, depth int) (found bool) {
	c.g.Makers(c.g.ValueOf(in, v, 0), func(n flow.Node) bool {
		if in, instr := c.g.Instance(n), c.g.Instr(n); instr.Op == ir.Load && !found {
			base := in.Func.Base(instr.Args[0])
			for in.Func.Instrs[base].Op == ir.Copy {
				base = in.Func.Instrs[base].Args[0]
			}
			if from := &in.Func.Instrs[base]; from.Op == ir.Global {
				found = from.Text[0] != '@' && c.g.PackageOf(from.Text) == nil
			} else if depth > 0 && len(c.g.PointsTo(in, base)) == 0 {
				found = c.isUnseen(in, base, depth-1)
			}
		}
		return found
	})
	return found
}

// endsCleaned reports whether v may end in a cleaned path, whose shape still has the separator that it has lost.
func (c *Checker) endsCleaned(in *pointsto.Instance, v link.Value, depth int) bool {
	makers, _ := c.g.Makers(c.g.ValueOf(in, v, 0), func(n flow.Node) bool {
		f, phi := c.g.Instance(n).Func, c.g.Instr(n) // "if it lacks a separator, add one"
		return phi.Op == ir.Phi && slices.ContainsFunc(f.Marks, func(v link.Value) bool {
			test := &f.Instrs[v]
			return test.Op == link.Check && test.Proof == model.Suffix && len(test.Args) > 0 && slices.Contains(phi.Args, test.Args[0])
		})
	})
	return slices.ContainsFunc(makers, func(n flow.Node) bool {
		instr := c.g.Instr(n)
		return proofOf(instr) == model.Cleaned ||
			instr.Op == ir.Concat && len(instr.Args) > 0 && depth > 0 && c.endsCleaned(c.g.Instance(n), instr.Args[len(instr.Args)-1], depth-1)
	})
}

// mayHaveFailed reports whether a relative path may be the empty string that
// comes with an error: nothing reads that error, and the path was not joined to the root.
func (c *Checker) mayHaveFailed(in *pointsto.Instance, rel *link.Instr) bool {
	if len(rel.Args) == 0 || len(rel.With) == 0 {
		return false
	}
	instrs := in.Func.Instrs
	ignored := false
	for v := range instrs {
		if err := &instrs[v]; err.Op == ir.Derive && err.Type.IsError() && len(err.Args) > 0 && &instrs[err.Args[0]] == rel {
			ignored = !slices.ContainsFunc(instrs, func(use link.Instr) bool { return slices.Contains(use.Args, link.Value(v)) })
		}
	}
	return ignored && !c.always(in, rel.Args[0], func(in2 *pointsto.Instance, path *link.Instr) bool {
		for path.Op == ir.Concat && len(path.Args) == 1 {
			path = &in2.Func.Instrs[path.Args[0]]
		}
		return path.Op == ir.Concat && len(path.Args) > 0 &&
			slices.EqualFunc(c.shapes.Of(in2, path.Args[0]), c.shapes.Of(in, rel.With[0]), slices.Equal)
	})
}

type madeKey struct {
	scope *Scope
	at    link.Value
}

// whenMade returns the scope for the operands of a value that is made from them
// in an unknown way. A later test of a path or a host says nothing of it (G2).
func (c *Checker) whenMade(s *Scope, v link.Value) *Scope {
	instr := &s.frame.f.Instrs[v]
	if instr.Op != ir.Derive || instr.Note != nil || instr.Flags&(link.Whole|link.Start) != 0 || s.hazards&(pathHazards|urlHazards) == 0 {
		return s
	}
	if known, ok := c.made[madeKey{s, v}]; ok {
		return known
	}
	then, dropped := s.frame.at(v), false
	var kept []fact
	var visit func(*Scope)
	visit = func(s *Scope) {
		for ; s != nil && !s.within(then); s = s.parent {
			for _, f := range s.facts {
				if f.Hazards != 0 && f.Hazards&^(pathHazards|urlHazards) == 0 && !f.shown && f.root < v {
					dropped = true
				} else {
					kept = append(kept, f)
				}
			}
			visit(s.also)
		}
	}
	result := s
	if visit(s); dropped {
		result = s.frame.extend(then, kept)
	}
	c.made[madeKey{s, v}] = result
	return result
}
