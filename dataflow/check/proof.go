package check

import (
	"slices"
	"strconv"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sanitizers"
)

// judge returns what a check proves, now that the outcome of v is known.
func (fr *frame) judge(s *Scope, check, v link.Value) []fact {
	instr, at := &fr.f.Instrs[check], check
	switch failed := s.outcomeOf(v).Is == link.IsFalse; {
	case !failed || len(instr.Args) == 0:
	case instr.Proof == model.Prefix:
		return append(fr.lacksPrefix(s, check), fr.lacks(s, instr.Args[0], check)...)
	case instr.Proof == model.Absolute:
		return append(fr.lackedPrefixes(s), fr.lacks(s, instr.Args[0], check)...)
	case instr.Proof.Searches():
		return fr.lacks(s, instr.Args[0], check)
	case instr.Proof == model.Member:
		return fr.lacksPart(check)
	}
	for _, verdict := range instr.Verdicts {
		if s.outcomeOf(verdict.Value) != verdict.Outcome {
			return nil
		}
		if verdict.Stored {
			if at = max(at, fr.testedAt); fr.mayBeUnanswered(verdict.Value, at) {
				return nil
			}
		}
	}
	return fr.passed(check, at)
}

// passed returns the facts of a check that has passed, on memory as it is at a place.
func (fr *frame) passed(check, at link.Value) (facts []fact) {
	instr := &fr.f.Instrs[check]
	if !fr.Holds(fr.in, instr.When) {
		return nil
	} else if instr.Proof == model.Element {
		return fr.parsed(check)
	}
	c := Clearance{Hazards: fr.Proves(fr.in, check), By: pointsto.Point{In: fr.in, At: check}, OfHost: instr.Proof == model.Prefix}
	switch instr.Guard {
	case link.Bypasses:
		return []fact{fr.bypass(c.By)}
	case link.ConfirmsAll:
		return []fact{{place: everywhere, Clearance: c}}
	case link.Confirms:
		// Whatever it shows, a person has decided (C2).
		facts = []fact{{place: everywhere, Hazards: model.Decides | model.IsProtected, By: c.By}}
	}
	if instr.Proof != model.Match {
		for _, with := range instr.With {
			c.Unless = append(c.Unless, fr.unless(with, check)...)
		}
	}
	for _, subject := range instr.Args {
		if c.Hazards != 0 {
			facts = append(facts, fr.spread(subject, c, at, instr.Guard == link.Confirms)...)
		}
		if instr.Proof == model.Match && len(instr.With) > 0 && c.Hazards&model.IsQuery == 0 {
			facts = append(facts, fr.screen(subject, check, fr.forAllPatterns(fr.in, instr.With[0], sanitizers.QualifiedName))...)
		}
	}
	return facts
}

// Proves returns what a Check clears of its arguments when it passes.
func (c *Checker) Proves(in *pointsto.Instance, check link.Value) model.Hazards {
	instr := &in.Func.Instrs[check]
	switch {
	case instr.Guard >= link.Confirms:
		return model.AllHazards
	case instr.Guard == link.Sanitizes:
		return instr.Clears
	case instr.Proof == model.Local:
		return model.Escapes | model.IsParent
	case instr.Proof == model.Suffix || instr.Proof == model.Element || instr.Proof.Searches() || len(instr.With) == 0 || len(instr.Args) == 0:
		return 0
	case instr.Proof == model.Match:
		return c.forAllPatterns(in, instr.With[0], sanitizers.Match)
	case instr.Proof == model.Prefix:
		cleaned := c.IsCleaned(in, instr.Args[0])
		hazards := c.ForAll(in, instr.With[0], func(s model.Shape) model.Hazards { return sanitizers.Prefix(s, cleaned) })
		// A root may seem to be empty, as one from an unset option does. Cleaning makes that the working directory.
		if hazards&pathHazards == 0 && cleaned && c.IsCleaned(in, instr.With[0]) && sanitizers.IsRootOrUnset(c.shapes.Of(in, instr.With[0])) {
			hazards |= pathHazards
		}
		if hazards&pathHazards != 0 && c.endsCleaned(in, instr.With[0], deepestDoubt) {
			hazards &^= pathHazards
		}
		return hazards
	}
	return model.AllHazards &^ model.NeedsPerson
}

// AdmitsEscapes reports whether a clearance comes from a built-in check that an escape such as %2f can pass.
func (c *Checker) AdmitsEscapes(cleared Clearance) bool {
	by := cleared.By
	return by.In != nil && !cleared.byComparison() && by.In.Func.Instrs[by.At].Guard == link.Proves && c.Proves(by.In, by.At)&model.AltersPath == 0
}

// Cleans returns what a sanitizer clears of its result (G4).
func (c *Checker) Cleans(at pointsto.Point) model.Hazards {
	instr := &at.In.Func.Instrs[at.At]
	hazards := instr.Clears
	switch instr.Proof {
	case model.Escaped:
		if !c.Holds(at.In, instr.When) {
			return 0
		}
	case model.Confined:
		hazards |= model.Escapes | model.IsParent
	case model.Base:
		hazards |= model.Escapes
	case model.Quoted:
		hazards |= model.SplitsWord
	case model.Replace:
		if len(instr.With) == 2 {
			pattern, isConst := c.shapes.Const(at.In, instr.With[0])
			if repl, ok := c.shapes.Const(at.In, instr.With[1]); ok && isConst {
				hazards |= sanitizers.Replace(pattern, repl)
			}
		}
	}
	return hazards
}

type group struct {
	pattern string
	n       int
}

// Captures returns what is cleared in a Load, if it reads one group straight from the result of a match (G4).
func (c *Checker) Captures(at pointsto.Point) (hazards model.Hazards) {
	f := at.In.Func
	addr := &f.Instrs[f.Instrs[at.At].Args[0]]
	if addr.Op != ir.FieldAt || len(addr.Args) != 2 || f.Instrs[addr.Args[1]].Op != ir.Const {
		return 0
	}
	n, _ := strconv.Atoi(f.Instrs[addr.Args[1]].Text)
	isWritten := func(cell pointsto.Cell) bool { return len(c.g.Stores(cell)) > 0 }
	for _, v := range c.checksIn(f, addr.Args[0]) {
		if match := &f.Instrs[v]; match.Proof == model.Match && len(match.With) > 0 && !slices.ContainsFunc(c.g.PointsTo(at.In, f.Instrs[at.At].Args[0]), isWritten) {
			hazards |= c.ForAll(at.In, match.With[0], func(s model.Shape) model.Hazards {
				pattern, _ := s.Const()
				cleared, known := c.groups[group{pattern, n}]
				if !known {
					cleared = sanitizers.Group(pattern, n)
					c.groups[group{pattern, n}] = cleared
				}
				return cleared
			})
		}
	}
	return hazards
}

// ForAll returns what a proof clears for every shape of a value.
func (c *Checker) ForAll(in *pointsto.Instance, v link.Value, proof func(model.Shape) model.Hazards) model.Hazards {
	shapes := c.shapes.Of(in, v)
	if len(shapes) == 0 {
		return 0
	}
	hazards := model.AllHazards
	for _, s := range shapes {
		hazards &= proof(s)
	}
	return hazards
}

func (c *Checker) forAllPatterns(in *pointsto.Instance, v link.Value, proof func(string) model.Hazards) model.Hazards {
	return c.ForAll(in, v, func(s model.Shape) model.Hazards {
		if pattern, ok := s.Const(); ok {
			return proof(pattern)
		}
		return 0
	})
}

// beforeSeparator returns the path to which a Concat only adds a separator, or None.
func (c *Checker) beforeSeparator(in *pointsto.Instance, instr *link.Instr) link.Value {
	if instr.Op == ir.Concat && len(instr.Args) == 2 {
		if end, ok := c.shapes.Const(in, instr.Args[1]); ok && (end == "/" || end == `\`) {
			return instr.Args[0]
		}
	}
	return link.None
}

// always reports whether every value that v can be a copy of, but for constants, passes a test.
func (c *Checker) always(in *pointsto.Instance, v link.Value, test func(in *pointsto.Instance, instr *link.Instr) bool) bool {
	makers, complete := c.g.Makers(c.g.ValueOf(in, v, 0), nil)
	return complete && len(makers) > 0 && !slices.ContainsFunc(makers, func(n flow.Node) bool {
		instr := c.g.Instr(n)
		return instr.Op != ir.Const && instr.Op != ir.Alloc && !test(c.g.Instance(n), instr)
	})
}

func proofOf(instr *link.Instr) model.Proof {
	if instr.Note == nil {
		return 0
	}
	return instr.Proof
}

// isPlainConcat reports whether an instruction only puts its operands side by side.
func isPlainConcat(instr *link.Instr) bool {
	return instr.Op == ir.Concat && instr.Note == nil && instr.Flags == 0
}

// IsCleaned reports whether v is a cleaned path, with or without a separator at its end.
func (c *Checker) IsCleaned(in *pointsto.Instance, v link.Value) bool {
	cleaned := func(_ *pointsto.Instance, instr *link.Instr) bool {
		return proofOf(instr) == model.Cleaned || proofOf(instr) == model.Parent
	}
	return c.always(in, v, func(in *pointsto.Instance, instr *link.Instr) bool {
		path := c.beforeSeparator(in, instr)
		if proofOf(instr) == model.Folded {
			path = instr.Args[0]
		}
		return cleaned(in, instr) || path != link.None && c.always(in, path, cleaned)
	})
}

// Holds reports whether an instruction's conditions do.
func (c *Checker) Holds(in *pointsto.Instance, when []link.Condition) bool {
	return !slices.ContainsFunc(when, func(cond link.Condition) bool { return !c.holds(in, cond) })
}

func (c *Checker) holds(in *pointsto.Instance, cond link.Condition) bool {
	shapes := c.shapes.Of(in, cond.Values[0])
	all := func(test func(model.Shape) bool) bool {
		return len(shapes) > 0 && !slices.ContainsFunc(shapes, func(s model.Shape) bool { return !test(s) })
	}
	lacks := func(s model.Shape) bool { n, ok := Number(s); return ok && n&cond.Bits == 0 }
	switch cond.Test {
	case model.Has:
		return slices.ContainsFunc(shapes, func(s model.Shape) bool { n, _ := Number(s); return n&cond.Bits != 0 })
	case model.Lacks:
		return all(lacks)
	case model.MayHave:
		return !all(lacks)
	case model.Equals, model.Differs:
		return (cond.Test == model.Equals) == all(func(s model.Shape) bool {
			text, ok := s.Const()
			return ok && (text == cond.Text || text == "" && cond.Text == "false")
		})
	}
	return c.readFrom(in, cond.Values[0], cond.Text)
}

// Number returns the constant number that a shape is.
func Number(s model.Shape) (uint64, bool) {
	text, _ := s.Const()
	n, err := strconv.ParseUint(text, 10, 64)
	return n, err == nil
}

// readFrom reports whether v may have been read from a field.
func (c *Checker) readFrom(in *pointsto.Instance, v link.Value, field string) (found bool) {
	c.g.Makers(c.g.ValueOf(in, v, 0), func(n flow.Node) bool {
		instr := c.g.Instr(n)
		if instr.Op == ir.Load {
			instr = &c.g.Instance(n).Func.Instrs[instr.Args[0]]
		}
		found = found || link.NameMatches(field, c.g.FieldName(instr))
		return found
	})
	return found
}
