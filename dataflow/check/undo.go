package check

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
)

// This file says which checks no longer hold for what is made from their data (G2).

// Edits is a set of the things that happen to data between a check and its use.
type Edits uint8

// The edits.
const (
	Spaced    Edits = 1 << iota // white space is cut off a path: " ../x" is local
	Trimmed                     // its start is: so is "file:../x"
	Glued                       // it follows a root with no separator
	Split                       // a later piece is taken, which no root stands before
	Shortened                   // its end is cut off, which can leave ".."
	Raised                      // its directory is taken, where it may be the root
	Unseen                      // it is what its pattern would refuse, or an interface value that may hold no string

	// AtStart holds the edits that reach only data which starts its path.
	AtStart = Spaced | Trimmed | Glued
)

// Undone returns the hazards that a clearance no longer covers after some edits. The user's own checks stand.
func (c *Checker) Undone(cleared Clearance, edits Edits) model.Hazards {
	by := cleared.By
	switch proof := cleared.proof(); {
	case edits&Unseen != 0 && (cleared.IfText || proof == model.Match && cleared.Hazards&model.ChoosesProgram == 0):
		return model.AllHazards
	case proof != model.Local && proof != model.Prefix:
	case edits&Split != 0:
		return pathHazards
	case proof == model.Prefix && cleared.OfHost: // a root starts the path, and is not the whole of it
		return shortened(edits)
	default:
		subject := by.In.Func.Instrs[by.At].Args[0]
		if edits&Spaced != 0 && c.IsTrimmed(by.In, subject) {
			edits &^= Spaced
		}
		if edits&AtStart != 0 && !c.isMadeBy(by.In, subject, proves(model.Relative)) || edits&Raised != 0 && !refusesRoot(by.In.Func) {
			return pathHazards
		}
		return shortened(edits)
	}
	return 0
}

// UndoneResult is Undone, for what a sanitizer clears of its result.
func (c *Checker) UndoneResult(sanitizer *link.Instr, edits Edits) model.Hazards {
	switch {
	case sanitizer.Proof != model.Confined:
		return 0
	case edits&(Split|Raised) != 0, edits&AtStart != 0 && c.g.IsPartOf(sanitizer, model.Rootless):
		return pathHazards
	}
	return shortened(edits)
}

func shortened(edits Edits) model.Hazards {
	if edits&Shortened != 0 {
		return model.IsParent
	}
	return 0
}

// refusesRoot reports whether a function looks for the path ".".
func refusesRoot(f *link.Func) bool {
	isDot := func(v link.Value) bool { return f.Instrs[v].Op == ir.Const && f.Instrs[v].Text == "." }
	return slices.ContainsFunc(f.Instrs, func(test link.Instr) bool {
		return test.Op == ir.Compare && slices.ContainsFunc(test.Args, isDot) || proofOf(&test) == model.Prefix && slices.ContainsFunc(test.With, isDot)
	})
}

func proves(proofs ...model.Proof) func(*link.Func, link.Value) bool {
	return func(f *link.Func, v link.Value) bool { return slices.Contains(proofs, proofOf(&f.Instrs[v])) }
}

// IsTrimmed reports whether a text has lost its white space already.
func (c *Checker) IsTrimmed(in *pointsto.Instance, v link.Value) bool {
	return c.isMadeBy(in, v, func(f *link.Func, v link.Value) bool { return f.Cuts[v].Kind == model.OfSpace })
}

// IsTidy reports whether a path has no ".." once it is confined, so that the same goes for each run of its elements.
func (c *Checker) IsTidy(in *pointsto.Instance, v link.Value) bool {
	return c.isMadeBy(in, v, proves(model.Cleaned, model.Parent, model.Relative, model.Confined))
}

// IsMadeRelative reports whether a path is always the result of taking its root away.
func (c *Checker) IsMadeRelative(in *pointsto.Instance, v link.Value) bool {
	return c.always(in, v, func(_ *pointsto.Instance, instr *link.Instr) bool { return proofOf(instr) == model.Relative })
}

// isMadeBy reports whether a text, or one that it is joined or cut from, can be a value that passes a test.
func (c *Checker) isMadeBy(in *pointsto.Instance, v link.Value, test func(*link.Func, link.Value) bool) bool {
	texts := []flow.Node{c.g.ValueOf(in, v, 0)}
	for i := 0; i < min(len(texts), mostTests); i++ {
		makers, _ := c.g.Makers(texts[i], nil)
		for _, n := range makers {
			in, at := c.g.Instance(n), c.g.Key(n).At
			if test(in.Func, at) {
				return true
			}
			var from []link.Value
			if cut, ok := in.Func.Cuts[at]; ok {
				from = []link.Value{cut.Text}
			} else if instr := c.g.Instr(n); instr.Op == ir.Concat || instr.Op == ir.Derive && instr.Text == ir.Tail || proofOf(instr) == model.Folded {
				from = instr.Args
			}
			for _, v := range from {
				if text := c.g.ValueOf(in, v, 0); !slices.Contains(texts, text) {
					texts = append(texts, text)
				}
			}
		}
	}
	return false
}

// LacksSeparator reports whether a text names a directory, and is known to have no separator at its end.
func (c *Checker) LacksSeparator(in *pointsto.Instance, v link.Value) bool {
	cleaned := c.endsCleaned(in, v, deepestDoubt)
	return slices.ContainsFunc(c.shapes.Of(in, v), func(root model.Shape) bool {
		if len(root) == 0 || root[len(root)-1].Kind != model.Constant {
			return cleaned
		}
		// What ends in other punctuation is the start of a name.
		end := root[len(root)-1].Text
		return strings.TrimRight(end, `-_.~=@`) == end && (cleaned || strings.Contains(end, "/") && !strings.HasSuffix(end, "/"))
	})
}

// FindsSlash reports whether an instruction runs only where a test has found that a text starts with a slash.
func (c *Checker) FindsSlash(at pointsto.Point, text link.Value) bool {
	f := at.In.Func
	b := f.BlockOf(at.At)
	return len(f.Blocks[b].Preds) == 1 && flow.HasFound(f, f.Blocks[b].Preds[0], b, func(test flow.Test) bool { return c.findsRooted(at.In, test, text) })
}

// Patterns returns those that a text has matched at a place, or in a later scope, or before it was passed in.
func (c *Checker) Patterns(at pointsto.Point, text link.Value, later *Scope, want model.Hazards) []string {
	return c.patterns(at, text, later, want, deepestDoubt/2)
}

func (c *Checker) patterns(at pointsto.Point, text link.Value, later *Scope, want model.Hazards, reach int) (patterns []string) {
	for _, s := range []*Scope{later, c.At(at.In, at.At)} {
		if cleared := s.Clears(c.g.ValueOf(at.In, text, 0), want); cleared.proof() == model.Match && c.Proves(cleared.By.In, cleared.By.At)&model.ChoosesProgram == 0 {
			for _, shape := range c.shapes.Of(cleared.By.In, cleared.By.In.Func.Instrs[cleared.By.At].With[0]) {
				pattern, _ := shape.Const()
				patterns = append(patterns, pattern)
			}
			return patterns
		}
	}
	if cut, ok := at.In.Func.Cuts[text]; ok {
		return c.patterns(at, cut.Text, later, want, reach)
	}
	if conversion := &at.In.Func.Instrs[text]; isPlainConcat(conversion) && len(conversion.Args) == 1 {
		return c.patterns(at, conversion.Args[0], later, want, reach)
	}
	if int(text) < at.In.Func.Params && reach > 0 {
		for _, call := range at.In.Callers[:min(len(at.In.Callers), mostTests)] {
			if arg := call.Arg(text); arg != link.None {
				patterns = append(patterns, c.patterns(pointsto.Point{In: call.Caller, At: call.At}, arg, nil, want, reach-1)...)
			}
		}
	}
	return patterns
}
