package taint

import (
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sanitizers"
	"github.com/taintvet/taintvet/sinks"
)

// A screen is no check that counts (G5), but a flow is low where one can be seen to work.

// isPath reports whether a want is about a path whose place in its string is still known.
func (w want) isPath() bool { return w.hazards&^(model.Escapes|model.IsParent) == 0 && !w.has(loose) }

// asks returns the hazards of which a want would like to know that they are absent.
func (w want) asks() model.Hazards {
	if w.isPath() && !w.has(rewritten|tree|minor) {
		return w.hazards | model.Climbs
	}
	return w.hazards
}

// screen rates a want whose data a screen has kept some hazards from.
func (w *want) screen(hazards model.Hazards) {
	if hazards&model.Climbs != 0 && !w.has(tree) {
		if hazards |= model.IsParent; w.has(underRoot) {
			hazards |= model.Escapes
		}
	}
	switch left := w.hazards &^ hazards; {
	case hazards == 0:
	case w.rule == 0 && !w.has(needed):
		if hazards&model.WriteEscapes != 0 {
			w.flags |= sifted
		}
		if hazards&model.IsQuery != 0 {
			w.flags |= siftedSQL
		}
	case w.has(loose | rewritten):
	case left == 0:
		w.flags |= minor
	case left&^model.IsParent == 0 && hazards&w.hazards != 0 && !w.has(tree):
		w.flags |= lesser // it leads up one level, to a name that it does not pick
	}
}

// screenedEarlier rates a want by the screens that a general one has met behind shared memory.
// It is not known what was done to the text since, so the flow is not low.
func (w *want) screenedEarlier(general want) {
	switch {
	case w.rule == 0:
		w.flags |= general.flags & (sifted | siftedSQL)
	case w.rule == sinks.FileWrite && general.has(sifted) && !w.has(tree|respelled), w.rule == sinks.SQL && general.has(siftedSQL):
		w.flags |= lesser
	}
}

// isFiltered reports whether an edge copies a character that cannot do the wanted harm.
func (s *solver) isFiltered(w want, e flow.Edge) bool {
	if w.hazards&^(model.Escapes|model.IsParent) != 0 || w.has(minor) || e.At == link.None {
		return false
	}
	if w.rule != 0 && !w.has(tree|enclosing) {
		w.hazards &^= model.IsParent // which only the loop's own later characters have brought in
	}
	return w.hazards != 0 && s.Key(e.To).Kind == flow.Value && s.Instr(e.To).Type.Kind == ir.Char && s.Instr(e.To).Op != ir.Const && w.hazards&^s.checks.Filters(e) == 0
}

// filter rates a move to such a character, and reports whether it goes on.
func (s *solver) filter(m *move, char flow.Node) bool {
	if from := m.from; m.want.has(needed) {
		s.ifUntrusted([]flow.Node{char}, s.general, func(reach) { s.enliven(from, lesserSource) })
		return false
	}
	m.want.flags |= minor
	return true
}

// screenReplaced rates a path by what a Concat, and those that it is made from, have replaced.
func (s *solver) screenReplaced(w *want, at pointsto.Point) {
	if w.isPath() && !w.has(rewritten) || w.rule == 0 {
		absent, _ := s.checks.Absent(at, at.At)
		w.screen(sanitizers.Lacking(absent, nil, false))
	}
}

// enclosed returns the hazards that an operand of a Concat lacks, if it follows a quote that it cannot end.
func (s *solver) enclosed(at pointsto.Point, i int) model.Hazards {
	f, args := at.In.Func, instrAt(at).Args
	text := args[i]
	if f.Instrs[text].Op == ir.Box {
		text = f.Instrs[text].Args[0]
	}
	absent, last := s.checks.Absent(at, text)
	if absent == nil && last.Old == "" {
		return 0
	}
	for _, quote := range []string{"'", `"`, "`"} {
		if all(s.around(at, 0, i), func(prefix model.Shape) bool {
			start, opens := strings.CutSuffix(shapes.Constants(prefix), quote)
			return opens && isOutsideQuotes(start)
		}) {
			return sanitizers.Enclosed(quote, absent, last)
		}
	}
	return 0
}

func isOutsideQuotes(text string) bool {
	return strings.Count(text, "'")%2 == 0 && strings.Count(text, `"`)%2 == 0 && strings.Count(text, "`")%2 == 0
}
