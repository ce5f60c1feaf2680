package taint

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/check"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
)

// position applies what stands around the data in a string that is being built.
func (s *solver) position(m *move, at pointsto.Point, i int) bool {
	instr, w := &at.In.Func.Instrs[at.At], &m.want
	if w.rule == sinks.HTTPURL && s.fillsPath(at, i) {
		w.flags |= lesser
	}
	if instr.Note != nil { // cleaned: under a root, a path that starts with a slash stays there
		rooted := w.has(underRoot) && !w.has(respelled) && s.checks.IsRooted(at.In, at.At)
		return !rooted || s.reduce(m, model.Escapes|model.IsParent, guard{at: at})
	}
	if w.rule == 0 || instr.Flags&link.Head != 0 && w.hazards&model.Hosts == 0 && !w.has(unfixed) {
		return true
	}
	if w.hazards&(model.Escapes|model.IsParent) != 0 {
		return s.inPath(m, at, i)
	}
	if !w.has(loose) && (w.hazards&model.Hosts != 0 || w.has(unfixed)) && s.keepsHost(*m, at, i) {
		return false
	}
	if list, sep, ok := shape.Joined(at.In.Func, instr); ok && w.has(inLine) && !w.has(loose) && s.joinsOperands(at.In, list, sep) {
		return s.reduce(m, model.StartsLine, guard{at: at})
	}
	if i == 0 || w.has(loose) || w.hazards&(model.Hosts|model.IsArgument) == 0 && !w.has(unfixed|inLine) {
		return true
	}
	prefixes := s.around(at, 0, i)
	if w.rule == sinks.Exec && slices.ContainsFunc(prefixes, shapes.NamesOption) {
		w.hazards |= model.IsSetting
	} else if w.hazards&model.IsSetting != 0 && all(prefixes, shapes.SetsPlainVariable) {
		w.hazards &^= model.IsSetting
	}
	switch {
	case w.has(inLine):
		first, blank := false, true
		for _, prefix := range prefixes {
			starts, quoted := shapes.InLine(prefix)
			text, isConst := prefix.Const()
			if first, blank = first || starts, blank && isConst && strings.Trim(text, " \t") == ""; quoted {
				w.hazards |= model.BreaksQuote
			}
			if shapes.ReadsAgain(prefix) {
				w.loosen()
			}
		}
		if !first {
			return s.reduce(m, model.StartsLine, guard{at: at})
		} else if !blank {
			w.hazards |= model.StartsLine
		}
	case w.hazards&model.IsArgument != 0:
		if role, ok := shapes.RoleInWord(w.program, prefixes[0]); ok && len(prefixes) == 1 && !w.has(inWords|allowed) {
			*w = w.as(role)
		}
	case all(prefixes, shapes.EndsHost), w.hazards == model.ExtendsHost && all(prefixes, shapes.StartsPath):
		w.flags &^= unfixed
		return w.hazards&^model.Hosts != 0
	case all(prefixes, shapes.InHost):
		// It is a path unless it extends the host, which is then reported in its place.
		if w.flags &^= unfixed; w.hazards&model.ExtendsHost != 0 {
			w.hazards &^= model.ChoosesHost
		}
	}
	return true
}

// A stretch is some operands of a Concat, side by side.
type stretch struct {
	pointsto.Point
	from, to int
}

// around returns the shapes of a stretch, which every want that passes asks for.
func (s *solver) around(at pointsto.Point, from, to int) []model.Shape {
	key := stretch{at, from, to}
	if s.stretches[key] == nil {
		s.stretches[key] = s.shapes.Join(at.In, instrAt(at).Args[from:to])
	}
	return s.stretches[key]
}

// keepsHost reports whether an operand of a URL, which seems to stand anywhere
// in it, cannot reach its host. It then takes the move to the data that can.
func (s *solver) keepsHost(m move, at pointsto.Point, i int) bool {
	f, instr := at.In.Func, instrAt(at)
	if instr.Flags&link.Head != 0 && i != 1 {
		// A replacement must leave the template's host alone, and undo no escape.
		template, pattern, with := shape.Replacement(f, instr)
		old, _ := s.shapes.Const(at.In, pattern)
		if !all(s.shapes.Of(at.In, instr.Args[0]), shapes.EndsHost) || !all(s.shapes.Of(at.In, with), func(repl model.Shape) bool { return shapes.KeepsParts(old, repl) }) {
			return false
		}
		s.arrive(m, s.DeepOf(at.In, template, at.At))
		return true
	}
	slice, sep, ok := shape.Joined(f, instr)
	if !ok || i != 0 {
		return false
	}
	// The other elements are asked for behind the separator.
	lists := s.shapes.Lists(at.In, slice)
	if slices.ContainsFunc(lists, func(l shape.List) bool {
		return len(l) == 0 || l[0].In != at.In || l[0].Later != nil || f.InLoop(l[0].At) || !all(s.shapes.Join(at.In, []link.Value{l[0].At, sep}), shapes.EndsHost)
	}) {
		return false
	}
	for _, list := range lists {
		s.arrive(m, s.ValueOf(at.In, list[0].At, 0))
	}
	return true
}

// inPath notes whether the data stands under a root, and whether ".." can
// then be a whole element that does harm.
func (s *solver) inPath(m *move, at pointsto.Point, i int) bool {
	args, w := at.In.Func.Instrs[at.At].Args, &m.want
	if len(args) == 1 {
		return true
	}
	prefixes, suffixes := s.around(at, 0, i), s.around(at, i+1, len(args))
	s.placePath(w, at, i, prefixes, suffixes)
	if all(prefixes, func(p model.Shape) bool { text, ok := p.Const(); return !ok || strings.Trim(text, "/") != "" }) {
		w.flags |= underRoot
	} else if first := &at.In.Func.Instrs[args[0]]; i > 0 && first.Op == ir.Const && first.Text == "/" && !w.has(underRoot|loose) {
		w.flags |= respelled
	}
	if all(suffixes, shapes.StartsPath) {
		if w.flags |= enclosing; w.rule == sinks.FileWrite {
			w.flags |= sequel
		}
	}
	names := func(s model.Shape, end int, trim func(string, string) string) bool {
		if len(s) == 0 || s[end].Kind != model.Constant {
			return false
		}
		rest := trim(shapes.Constants(s), ".")
		return rest != "" && trim(rest, `/\`) == rest
	}
	switch {
	case !w.has(loose) && all(suffixes, func(s model.Shape) bool { return names(s, 0, strings.TrimLeft) }):
		w.flags &^= tree // the last element is the suffix's
		return s.reduce(m, model.IsParent, guard{at: at})
	case !w.has(loose) && all(prefixes, func(s model.Shape) bool { return names(s, len(s)-1, strings.TrimRight) }):
		return s.reduce(m, model.IsParent, guard{at: at})
	case !all(suffixes, func(s model.Shape) bool { return len(s) == 0 }):
		w.hazards |= model.IsParent & model.HazardsOf(sinks.Of(w.rule))
	}
	return true
}

// addsSeparators reports whether an instruction replaces other characters by a slash.
func (s *solver) addsSeparators(at pointsto.Point) bool {
	sub := s.shapes.SubstitutionOf(at.In, instrAt(at))
	return sub.New == "/" && sub.Old != "" && !strings.Contains(sub.Old, "/")
}

// unrooted returns the path from which an instruction only takes the leading slash, or None.
// What is left is relative, as if it stood under a root.
func (s *solver) unrooted(w want, at pointsto.Point) link.Value {
	f, instr := at.In.Func, instrAt(at)
	path := link.None
	switch {
	case !w.isPath() || w.edits&check.Glued != 0:
	case instr.Op == ir.Derive && instr.Text == ir.Tail && f.Instrs[instr.Args[1]].Text == "1" && s.checks.IsRooted(at.In, instr.Args[0]):
		path = instr.Args[0]
	case instr.Op == ir.Concat && shape.Trims(f, instr):
		if sub := s.shapes.SubstitutionOf(at.In, instr); sub.Old == "/" {
			path = sub.Template
		}
	}
	if path != link.None && (s.checks.IsCleaned(at.In, path) || w.has(underRoot) && s.checks.IsRooted(at.In, path)) {
		return path
	}
	return link.None
}

func all(list []model.Shape, test func(model.Shape) bool) bool {
	return len(list) > 0 && !slices.ContainsFunc(list, func(s model.Shape) bool { return !test(s) })
}
