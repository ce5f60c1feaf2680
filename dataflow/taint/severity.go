package taint

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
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
	case w.has(lesser|bulk) && direct, w.has(browsed|issued) && kind == sources.Web:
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
	case w.rule != sinks.FileContent && encodes && s.IsOtherRecord(from):
		w.flags |= bulk
	}
	// The outermost document decides: a model's answer is text in its reply, whatever that text holds.
	if encodes || decodes {
		w.flags &^= issued
	}
	if decodes && e.At != link.None && w.mayBeIssued() && (s.isIssued(from) || s.isAssetName(from)) && !s.isToolArgument(from) && s.decodesReply(s.pointAt(from)) {
		w.flags |= issued
	}
}

// fillsPath reports whether an operand of a Concat is, or replaces, a placeholder in a template that shows no sign of one in a host.
func (s *solver) fillsPath(at pointsto.Point, i int) bool {
	if instrAt(at).Flags&link.Head == 0 || i > 1 { // the last operand is the template
		return false
	}
	template, _, _ := shape.Replacement(at.In.Func, instrAt(at))
	return !slices.ContainsFunc(s.shapes.Of(at.In, template), shapes.MayFillHost)
}
