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

type endKey struct {
	text  flow.Node
	depth int
}

// endsCleaned reports whether v may end in a cleaned path, whose shape still has the separator that it has lost.
func (c *Checker) endsCleaned(in *pointsto.Instance, v link.Value, depth int) bool {
	key := endKey{c.g.ValueOf(in, v, 0), depth}
	if cleaned, known := c.cleanedEnds[key]; known {
		return cleaned
	}
	makers, _ := c.g.Makers(key.text, func(n flow.Node) bool {
		f, phi := c.g.Instance(n).Func, c.g.Instr(n) // "if it lacks a separator, add one"
		return phi.Op == ir.Phi && slices.ContainsFunc(f.Marks, func(v link.Value) bool {
			test := &f.Instrs[v]
			return test.Op == link.Check && test.Proof == model.Suffix && len(test.Args) > 0 && slices.Contains(phi.Args, test.Args[0])
		})
	})
	c.cleanedEnds[key] = slices.ContainsFunc(makers, func(n flow.Node) bool {
		instr := c.g.Instr(n)
		return proofOf(instr) == model.Cleaned ||
			instr.Op == ir.Concat && len(instr.Args) > 0 && depth > 0 && c.endsCleaned(c.g.Instance(n), instr.Args[len(instr.Args)-1], depth-1)
	})
	return c.cleanedEnds[key]
}

// errorOf returns the error that comes with a call's result, or None.
func errorOf(f *link.Func, v link.Value) link.Value {
	for err := v + 1; f.Instrs[err].Op != ir.End && f.Instrs[err].Pos == f.Instrs[v].Pos; err++ {
		instr := &f.Instrs[err]
		if instr.Type.IsError() && (instr.Op == ir.Result && slices.Equal(instr.Args, f.Instrs[v].Args) || instr.Op == ir.Derive && slices.Contains(instr.Args, v)) {
			return err
		}
	}
	return link.None
}

// goesOnAfter reports whether nothing reads an error, or every test of it still
// lets a failure come to a place. If unheeded is set, returning it does not count.
func goesOnAfter(f *link.Func, err, at link.Value, unheeded bool) bool {
	if err == link.None {
		return false
	}
	tested := false
	for b := range int32(len(f.Blocks)) {
		if of, failure := flow.Failure(f, b); of == err {
			if tested = true; at == link.None || !f.Leads([]int32{failure}, f.BlockOf(at), f.BlockOf(err)) {
				return false
			}
		}
	}
	return tested || !slices.ContainsFunc(f.Instrs, func(use link.Instr) bool {
		return slices.Contains(use.Args, err) && (use.Op != ir.Return || !unheeded)
	})
}

// mayHaveFailed reports whether v may be, at a place, the empty string that comes with an error.
func (fr *frame) mayHaveFailed(v, at link.Value) (found bool) {
	test := func(n flow.Node) bool {
		if in, instr := fr.g.Instance(n), fr.g.Instr(n); instr.Op == ir.Result || proofOf(instr) == model.Relative {
			where := link.None
			if in == fr.in {
				where = at
			}
			found = found || goesOnAfter(in.Func, errorOf(in.Func, fr.g.Key(n).At), where, false)
		}
		return found
	}
	makers, _ := fr.g.Makers(fr.g.ValueOf(fr.in, v, 0), test)
	return slices.ContainsFunc(makers, test)
}

// mayBeNoText reports whether v may be, at a place, the empty string of a type assertion whose failure nobody looks at.
func (fr *frame) mayBeNoText(v, at link.Value) bool {
	assert := &fr.f.Instrs[v]
	if assert.Op != ir.Assert || assert.Type.Kind != ir.String {
		return false
	}
	ok := v + 1
	return fr.f.Instrs[ok].Op == ir.Compare && slices.Equal(fr.f.Instrs[ok].Args, assert.Args) &&
		!slices.ContainsFunc(fr.f.Instrs[ok:], func(use link.Instr) bool { return slices.Contains(use.Args, ok) }) &&
		!slices.ContainsFunc(fr.f.Blocks, func(b ir.Block) bool { return b.Cond == ok }) &&
		!fr.isWhere(at, func(test *link.Instr, equal bool) bool {
			return !equal && test.Args[0] == v && fr.f.Instrs[test.Args[1]].Op == ir.Const && fr.f.Instrs[test.Args[1]].Text == ""
		})
}

// isEdited reports whether an entry of a map that a decoder has filled may be another at a place, or gone.
func (fr *frame) isEdited(decoded, at link.Value) (edited bool) {
	target := fr.f.Instrs[decoded+1].Args[0]
	fr.g.Reach(fr.g.PointsTo(fr.in, target), fr.f.Instrs[target].Type, func(c pointsto.Cell) bool {
		edited = edited || slices.ContainsFunc(fr.g.Locs(nil, c, 0), func(loc flow.Loc) bool {
			return slices.ContainsFunc(fr.g.Stores(loc.Cell), setsEntry) && !fr.g.Unchanged(fr.in, loc, decoded+2, at)
		})
		return !edited
	})
	return edited
}

func setsEntry(store pointsto.Point) bool {
	instrs := store.In.Func.Instrs
	addr := &instrs[instrs[store.At].Args[0]]
	return addr.Op == ir.FieldAt && instrs[addr.Args[0]].Type.Kind == ir.Map
}

// cannotFail reports whether a relative path is that of one which was joined to the same root.
func (c *Checker) cannotFail(in *pointsto.Instance, rel *link.Instr) bool {
	return len(rel.Args) == 0 || len(rel.With) == 0 || c.always(in, rel.Args[0], func(in2 *pointsto.Instance, path *link.Instr) bool {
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

// cuts reports whether an instruction may leave out a part of its operands.
func (fr *frame) cuts(instr *link.Instr) bool {
	return fr.isTrimmed(instr) || instr.Op == ir.Derive && (instr.Note == nil || instr.Proof == model.Parts) && instr.Flags&(link.Whole|link.Start) == 0
}

// WhenCut returns the scope for the operands of an instruction that cuts or
// rewrites them. A later test of a path or a host says nothing of its result (G2).
func (c *Checker) WhenCut(s *Scope, v link.Value) *Scope {
	if s == nil || s.hazards&(pathHazards|urlHazards) == 0 {
		return s
	}
	if known, ok := c.made[madeKey{s, v}]; ok {
		return known
	}
	then, dropped, undone := s.frame.at(v), false, pathHazards|urlHazards
	if s.frame.isTrimmed(&s.frame.f.Instrs[v]) {
		undone = pathHazards // " ../x" is local, but white space hides no host
	}
	var kept []fact
	var visit func(*Scope)
	visit = func(s *Scope) {
		for ; s != nil && !s.within(then); s = s.parent {
			for _, f := range s.facts {
				if f.Hazards != 0 && f.Hazards&^undone == 0 && !f.shown && f.root < v {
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

// mayBeUnanswered reports whether the variable that a prompt's answer goes to may hold,
// at a place, an earlier yes: the prompt may not have run, or may have failed (C1, C4).
func (fr *frame) mayBeUnanswered(answer, at link.Value) bool {
	store := answer + 1
	for fr.f.Instrs[store].Op != ir.Store || fr.f.Instrs[store].Args[1] != answer {
		store++
	}
	return fr.mayHoldYes(fr.f.Instrs[store].Args[0], store) && !slices.ContainsFunc(fr.f.Marks, func(run link.Value) bool {
		return fr.waitsAt(run) && fr.f.Precedes(run, at) && (fr.f.Precedes(store, run) || fr.f.Instrs[run].Pos == fr.f.Instrs[store].Pos) &&
			!goesOnAfter(fr.f, errorAt(fr.f, run), at, false)
	})
}

func (fr *frame) mayHoldYes(addr, at link.Value) bool {
	for _, c := range fr.g.PointsTo(fr.in, addr) {
		for _, e := range fr.g.Read(nil, fr.in, flow.Loc{Cell: c}, at, fr.f.Base(addr)) {
			makers, _ := fr.g.Makers(e.To, nil)
			if slices.ContainsFunc(makers, func(n flow.Node) bool {
				made := fr.g.Instr(n)
				return made.Type.Kind == ir.Bool && (made.Op != ir.Const || made.Text != "false")
			}) {
				return true
			}
		}
	}
	return false
}

// waitsAt reports whether an instruction may wait for a person.
func (fr *frame) waitsAt(v link.Value) bool {
	if fr.waits == nil {
		fr.waits = fr.markCallers(func(f *link.Func) bool {
			return slices.ContainsFunc(f.Marks, func(v link.Value) bool { return f.Instrs[v].Op == link.Wait })
		})
	}
	return fr.f.Instrs[v].Op == link.Wait || slices.ContainsFunc(fr.in.Calls(v), func(call *pointsto.Call) bool { return fr.waits[call.Callee.ID] })
}

// errorAt returns the error of the call that an instruction is a part of, or None.
func errorAt(f *link.Func, v link.Value) (err link.Value) {
	err = link.None
	for u := f.Start(f.BlockOf(v)); u < f.Last(f.BlockOf(v)); u++ {
		if f.Instrs[u].Pos == f.Instrs[v].Pos && f.Instrs[u].Type.IsError() {
			err = u
		}
	}
	return err
}
