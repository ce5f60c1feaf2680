package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
	"github.com/taintvet/taintvet/sinks"
	"github.com/taintvet/taintvet/sources"
)

// severity is K7.
func (w want) severity(kind sources.Kind) sinks.Severity {
	direct := kind <= sources.Web
	switch {
	case w.has(minor) && w.rule != sinks.SideEffect || w.rule == sinks.HTTPHeader && kind == sources.Web:
		return sinks.Low
	case w.has(lesser|bulk) && direct, w.has(repeated) && w.hazards&model.WriteEscapes != 0 && direct, w.has(browsed|issued) && kind == sources.Web:
		return sinks.Medium
	case w.has(runs) && w.has(named):
		return sinks.Medium
	case w.has(runs) && (direct || kind == sources.File):
		return sinks.High
	case kind == sources.File:
		return sinks.Low
	case direct && sinks.Of(sinks.HTTPURL, sinks.FileWrite, sinks.FileContent, sinks.SQL, sinks.SideEffect).Has(w.rule):
		return sinks.High
	}
	return sinks.Medium
}

func (w want) mayBeIssued() bool {
	return w.rule == 0 || w.rule == sinks.HTTPURL || w.rule == sinks.FileWrite
}

// rate notes what an encoder or a decoder on the way means for severity.
func (s *solver) rate(w *want, from flow.Node, e flow.Edge) {
	instr := s.Instr(from)
	encodes, decodes := instr.Flags&link.Encodes != 0, instr.Flags&link.Decodes != 0
	switch {
	case encodes && !w.has(loose) && w.hazards == model.ChoosesProgram:
		w.flags &^= runs // it stands in the code as a literal
	case w.rule != sinks.FileContent && (!encodes || w.has(loose)) && s.MixesFields(from, e):
		w.flags |= bulk
	}
	// The outermost document decides: a model's answer is text in its reply, whatever that text holds.
	if encodes || decodes {
		w.flags &^= issued
	}
	if decodes && e.At != link.None && w.mayBeIssued() && shapes.Issued(s.fieldAt(from)) && s.decodesReply(pointsto.Point{In: s.Instance(from), At: s.Key(from).At}) {
		w.flags |= issued
	}
}

// cleansUp reports whether a write only follows a failure, in a function that has written the same path by then.
func (s *solver) cleansUp(at pointsto.Point) bool {
	f := at.In.Func
	writes := func(instr *link.Instr) bool { return instr.Op == link.Sink && instr.Rule == sinks.FileWrite }
	isPath := func(earlier link.Value) bool { return s.checks.IsSameText(at.In, earlier, instrAt(at).Args[0]) }
	test, failed := flow.FailureBefore(f, at.At)
	return f.Own && failed && slices.ContainsFunc(f.Marks, func(v link.Value) bool {
		return f.BlockOf(v) <= test && (writes(&f.Instrs[v]) || slices.ContainsFunc(at.In.Calls(v), func(call *pointsto.Call) bool { return has(call.Callee, 1, writes) })) &&
			slices.ContainsFunc(f.Instrs[v].Args, isPath) && f.Reaches(v, at.At)
	})
}

// isWritten reports whether an argument has been a written path on every way to its call, and so is reported there.
func (s *solver) isWritten(arg flow.Edge) bool {
	k := s.Key(arg.To)
	if k.Kind != flow.Value || k.Path != 0 {
		return false
	}
	in := s.Instance(arg.To)
	return slices.ContainsFunc(s.written[s.variableOf(in, k.At)], func(sink link.Value) bool { return in.Func.Precedes(sink, arg.At) })
}

// variableOf returns a value, or the variable that it is read from if that is set only once.
func (s *solver) variableOf(in *pointsto.Instance, v link.Value) pointsto.Point {
	if load := &in.Func.Instrs[v]; load.Op == ir.Load && in.Func.Instrs[load.Args[0]].Op == ir.Alloc {
		if cells := s.PointsTo(in, load.Args[0]); len(cells) == 1 && len(s.Stores(cells[0])) == 1 {
			v = load.Args[0]
		}
	}
	return pointsto.Point{In: in, At: v}
}

// screen rates a want whose data a screen has kept some hazards from.
func (w *want) screen(hazards model.Hazards) {
	if hazards != 0 && w.hazards&^hazards == 0 && !w.has(loose|rewritten) {
		w.flags |= minor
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
