package taint

import (
	"regexp"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/sinks"
)

// This file guesses whether a call was meant as a check, so that a finding can name it.

// looksAt reports whether a call that gets a passage's data can see it. Data in a struct's field is seen only by reading that.
func (s *solver) looksAt(at pointsto.Point, p *passage) bool {
	texts := slices.DeleteFunc(slices.Clone(instrAt(at).Args), func(v link.Value) bool { return at.In.Func.Instrs[v].Type.Base().Kind == ir.Struct })
	if s.about(s.checks.Suppose(at.In, at.At, texts, false), p).Hazards != 0 {
		return true
	}
	for _, n := range p.nodes {
		if field := s.fieldIn(n); field != 0 {
			return slices.ContainsFunc(at.In.Calls(at.At), func(call *pointsto.Call) bool { return mentions(call.Callee, field, 2) })
		}
	}
	return true
}

// fieldIn returns the innermost field that a node is or reads, or 0.
func (s *solver) fieldIn(n flow.Node) (field link.Sel) {
	k := s.Key(n)
	if k.Cell != 0 {
		_, field = s.Parent(k.Cell)
	} else if instr := s.Instr(n); instr != nil && instr.Op == ir.Load {
		field = s.Instance(n).Func.Instrs[instr.Args[0]].Sel
	}
	for path := k.Path; path != 0; {
		field, path = s.Pop(path)
	}
	if s.Selector(field).Kind != link.Named {
		return 0
	}
	return field
}

// mentions reports whether an instance, or a callee within some depth, selects a field or hands a struct to a library.
func mentions(in *pointsto.Instance, field link.Sel, depth int) bool {
	return slices.ContainsFunc(in.Func.Instrs, func(instr link.Instr) bool {
		return instr.Sel == field || instr.Op == ir.Box && instr.Of.Base().Own && instr.Of.Base().Kind == ir.Struct
	}) || depth > 0 && slices.ContainsFunc(in.Func.Marks, func(v link.Value) bool {
		return slices.ContainsFunc(in.Calls(v), func(call *pointsto.Call) bool { return mentions(call.Callee, field, depth-1) })
	})
}

// isCleaner reports whether a passage's data is what one of the program's own sanitizers returns for it.
func (s *solver) isCleaner(in *pointsto.Instance, result *link.Instr, p *passage) bool {
	if result.Op != ir.Result || result.Type.Kind != ir.String && result.Type.Kind != ir.Struct || p.encoded {
		return false
	}
	call := &in.Func.Instrs[result.Args[0]]
	return call.Callee != nil && call.Callee.Own && s.soundOf(link.LastName(call.Callee.Declared())).cleaner &&
		slices.ContainsFunc(p.nodes, func(n flow.Node) bool { return s.Key(n).Kind == flow.Value && slices.Contains(call.Args, s.Key(n).At) })
}

// isIncidental reports whether a test is mostly there for other reasons than to guard a sink.
func isIncidental(test *link.Instr, rule sinks.Rule) bool {
	return test.Guard == link.Bypasses || test.Proof == model.Equal || test.Proof == model.Absolute || test.Proof.Searches() || test.Proof == model.Suffix && rule != sinks.HTTPURL
}

// A name proves nothing, but it says what a function was meant to be.
var (
	promptName    = regexp.MustCompile(`(?i)ask|confirm|approv|permi|prompt|request|consent|allow|authori|grant|review|proceed|yes`)
	validatorName = regexp.MustCompile(`(?i)valid|check|safe|secur|allow|permit|verif|saniti|ensure|guard|restrict|within|inside|under|confine|resolve|block|den(y|ied)|danger|forbid|^(must|assert|require)`)
	cleanerName   = regexp.MustCompile(`(?i)saniti|escape|quote|slug|safe|secur|valid|confine`)
	otherName     = regexp.MustCompile(`^[Nn]ew.*[eo]r$|[Cc]hecksum`)
)

// A sound says which of those a name matches.
type sound struct{ prompt, validator, cleaner, other bool }

func (s *solver) soundOf(name string) sound {
	like, known := s.sounds[name]
	if !known {
		like = sound{promptName.MatchString(name), validatorName.MatchString(name), cleanerName.MatchString(name), otherName.MatchString(name)}
		s.sounds[name] = like
	}
	return like
}

// isEffect reports whether a call that is named like a check does a job: it makes something exist, or finds other than a path.
func isEffect(at pointsto.Point, name string) bool {
	if first := at.In.Func.Instrs[at.At+1].Type; strings.Contains(strings.ToLower(name), "resolve") && first.Kind != ir.String {
		return true
	}
	return has(at.In.Calls(at.At)[0].Callee, 1, func(instr *link.Instr) bool {
		return instr.Op == link.Sink && (instr.Rule == sinks.FileWrite || instr.Rule == sinks.SQL)
	})
}

// testsEmptiness reports whether all that a call's callees do is to compare something with nothing.
func testsEmptiness(at pointsto.Point, depth int) bool {
	return !slices.ContainsFunc(at.In.Calls(at.At), func(call *pointsto.Call) bool {
		instrs, compares := call.Callee.Func.Instrs, false
		isNothing := func(v link.Value) bool {
			return instrs[v].Op == ir.Const && instrs[v].Flags&ir.Zero == 0 && (instrs[v].Text == "" || instrs[v].Text == "0")
		}
		for v, instr := range instrs {
			switch instr.Op {
			case link.Check, ir.Has:
				return true
			case ir.FieldAt:
				if instrs[instr.Args[0]].Type.Kind == ir.Map { // an entry that is not empty is on a list
					return true
				}
			case ir.Compare:
				if compares = true; !slices.ContainsFunc(instr.Args, isNothing) {
					return true
				}
			case ir.Apply:
				if compares = true; depth == 0 || !testsEmptiness(pointsto.Point{In: call.Callee, At: link.Value(v)}, depth-1) {
					return true
				}
			}
		}
		return !compares
	})
}

// takesOnlyText reports whether a call passes only strings, to a function that calls nothing and does nothing.
func takesOnlyText(at pointsto.Point) bool {
	return !slices.ContainsFunc(instrAt(at).Args, func(v link.Value) bool { return at.In.Func.Instrs[v].Type.Kind != ir.String }) &&
		!has(at.In.Calls(at.At)[0].Callee, 0, func(instr *link.Instr) bool {
			return instr.Op == link.Sink || instr.Op == link.Source || instr.Op == ir.Apply
		})
}
