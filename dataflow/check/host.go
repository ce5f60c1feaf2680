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

// host covers a URL whose host is known to be a clean one (G4).
func (s *spreader) host(url link.Value, rest []step, at link.Value) {
	c := s.Clearance
	if c.Hazards&model.ChoosesHost == 0 || s.shown {
		return
	}
	if c.Hazards, c.OfHost = urlHazards, true; c.blank {
		c.Hazards = model.ChoosesHost
	}
	inner := s.with(c)
	if inner.cover(url, rest, at); len(rest) > 0 {
		// The text that was parsed is covered if its host has not changed since.
		if cells := s.g.PointsTo(s.in, url); len(cells) > 0 && !slices.ContainsFunc(cells, func(c pointsto.Cell) bool { return s.hostIsWritten(c, at) }) {
			inner.cover(url, nil, at)
		}
	}
	s.facts = append(s.facts, inner.facts...)
}

// hostIsWritten reports whether the instance stores to the field of a URL that a Load reads its host from.
func (s *spreader) hostIsWritten(url pointsto.Cell, load link.Value) bool {
	host := s.g.Child(url, s.f.Instrs[s.f.Instrs[load].Args[0]].Sel)
	return host != 0 && slices.ContainsFunc(s.g.Stores(host), func(p pointsto.Point) bool { return p.In == s.in })
}

// hostIsEdited reports whether a parsed URL may have another host at a place, letter case aside.
func (s *spreader) hostIsEdited(url, at link.Value) bool {
	edits := func(p pointsto.Point) bool {
		f := p.In.Func
		store := &f.Instrs[p.At]
		return store.Op == ir.Store && s.g.IsHost(&f.Instrs[store.Args[0]]) && proofOf(&f.Instrs[store.Args[1]]) != model.Folded
	}
	return slices.ContainsFunc(s.g.PointsTo(s.in, url), func(c pointsto.Cell) bool {
		return slices.ContainsFunc(s.g.Children(c), func(field pointsto.Cell) bool {
			return slices.ContainsFunc(s.g.Stores(field), edits) && !s.g.Unchanged(s.in, flow.Loc{Cell: field}, url+1, at)
		})
	})
}

// origin returns the host in a text that is made like scheme://host, or None.
func (s *spreader) origin(text *link.Instr) link.Value {
	last := len(text.Args) - 1
	if last < 1 || !isPlainConcat(text) || s.f.Instrs[text.Args[last]].Flags&link.HostName == 0 {
		return link.None
	}
	if slices.ContainsFunc(s.shapes.Join(s.in, text.Args[:last]), func(start model.Shape) bool {
		return len(start) == 0 || !strings.HasSuffix(start[len(start)-1].Text, "://")
	}) {
		return link.None
	}
	return text.Args[last]
}
