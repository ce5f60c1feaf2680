package taint

import (
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/dataflow/pointsto"
	"github.com/taintvet/taintvet/dataflow/shape"
	"github.com/taintvet/taintvet/internal/model"
	"github.com/taintvet/taintvet/internal/shapes"
)

// quote applies shell quoting, of one word or of each in a list (G4).
func (s *solver) quote(m *move, at pointsto.Point, e flow.Edge) bool {
	hazards, args := s.checks.Cleans(at), instrAt(at).Args
	lists := shape.ListOf(at.In, args[:e.Arg+1])
	if at.In.Func.Instrs[args[e.Arg]].Type.Kind == ir.Slice {
		lists = shape.Append(shape.ListOf(at.In, args[:e.Arg]), s.shapes.Lists(at.In, args[e.Arg]))
	}
	if m.want.has(inLine) && !m.want.has(loose) && s.onlyOperands(lists) {
		hazards |= model.StartsLine
	}
	m.want.loosen() // what stands before the data inside the quotes is in the same word
	return s.reduce(m, hazards, guard{at: at})
}

// joinsOperands reports whether a list is joined to one command, in which all that is not constant is an operand.
func (s *solver) joinsOperands(in *pointsto.Instance, list, sep link.Value) bool {
	if text, _ := s.shapes.Const(in, sep); text != " " {
		return false
	}
	// The order of a list may be known only in part, so no element may hold the shell's own syntax.
	syntax := func(p model.Piece) bool {
		return p.Kind == model.Constant && strings.ContainsAny(p.Text, ";|&\n()`'\"\\#<")
	}
	for _, c := range s.PointsTo(in, list) {
		for _, element := range s.Children(c) {
			for _, store := range s.Stores(element) {
				if args := instrAt(store).Args; len(args) > 1 && slices.ContainsFunc(slices.Concat(s.shapes.Of(store.In, args[1])...), syntax) {
					return false
				}
			}
		}
	}
	return s.onlyOperands(s.shapes.Lists(in, list))
}

// onlyOperands reports whether, in each list of words, none that is unknown chooses what runs.
func (s *solver) onlyOperands(lists []shape.List) bool {
	return !slices.ContainsFunc(lists, func(list shape.List) bool {
		var line model.Shape
		for _, word := range list {
			piece := model.Piece{}
			if word.In != nil && word.Later == nil {
				if text, ok := s.shapes.Const(word.In, word.At); ok {
					piece = model.Piece{Kind: model.Constant, Text: text}
				}
			}
			if first, _ := shapes.InLine(line); first && piece.Kind == model.Hole {
				return true
			}
			line = append(line, piece, model.Piece{Kind: model.Constant, Text: " "})
		}
		return false
	})
}
