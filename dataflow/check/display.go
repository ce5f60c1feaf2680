package check

import (
	"go/token"
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
	"github.com/taintvet/taintvet/internal/model"
)

// A view says whether a person has seen a value, and how it was made into text (C2).
type view struct {
	shown, printed, encoded bool
	// raw is set where printing calls no String method.
	raw bool
	// tag is the key of the struct tags that an encoder goes by.
	tag link.Sel
}

// pieces covers all that went whole into a text that was shown.
func (s *spreader) pieces(v link.Value) {
	instr, inner := &s.f.Instrs[v], s.with(s.Clearance)
	if instr.Flags&link.Encodes != 0 {
		inner.view = view{shown: true, encoded: true, tag: instr.Sel}
	} else if instr.Op == ir.Concat {
		inner.view = view{shown: true, printed: true}
	}
	inner.raw = inner.raw || instr.Flags&link.GoSyntax != 0
	for _, arg := range instr.Args {
		if inner.cover(arg, nil, v); s.cutsArguments(arg) {
			break
		}
	}
	s.facts = append(s.facts, inner.facts...)
}

// cutsArguments reports whether v is a format, given at run time, that may not print all that follows it.
func (s *spreader) cutsArguments(v link.Value) bool {
	instr := &s.f.Instrs[v]
	return instr.Op == ir.Derive && instr.Flags&(link.Whole|link.Head) == link.Whole|link.Head &&
		slices.ContainsFunc(slices.Concat(s.shapes.Of(s.in, instr.Args[0])...), func(p model.Piece) bool { return link.Cuts(p.Text) })
}

// A sight is how a part of a value comes to be shown.
type sight struct {
	view
	// by is the method that prints the part, if one does.
	by *reading
	// outer holds the types that it is a part of.
	outer []*link.Type
}

// visible returns the parts of a t that are shown, or else that all is.
// Library types are taken to show all, unless a model says otherwise.
func (c *Checker) visible(t *link.Type, how sight, at link.Value) (parts [][]step, all bool) {
	if slices.Contains(how.outer, t) {
		return nil, true
	}
	if how.by != nil && how.by.formats[t] {
		how.by = nil
	}
	if how.printed && how.by == nil {
		how.by = c.readingOf(t, how.raw)
	}
	switch {
	case how.by != nil && how.by.hidden == t.Base():
		return nil, false
	case t.Flags&ir.Named != 0 && !t.Own && (how.by == nil || how.by.modelled != t):
		return nil, true
	case how.printed && how.by == nil && t.Kind == ir.Pointer && (len(how.outer) > 0 || t.Elem.Kind == ir.String):
		return nil, false // it prints as an address
	}
	all, how.outer = true, append(how.outer, t)
	add := func(part *link.Type, how sight, way ...step) {
		below, whole := c.visible(part, how, at)
		if all = all && whole; whole {
			below = [][]step{nil}
		}
		for _, steps := range below {
			parts = append(parts, slices.Concat(way, steps))
		}
	}
	every := step{sel: link.Elem, index: link.None}
	switch t.Kind {
	case ir.Pointer:
		add(t.Elem, how, deref(at))
	case ir.Array:
		add(t.Elem, how, every)
	case ir.Map:
		add(t.Key, how, deref(at), step{sel: link.Keys, index: link.None})
		fallthrough
	case ir.Slice:
		add(t.Elem, how, deref(at), every)
	case ir.Struct:
		fields := c.fieldsOf(t)
		if how.by != nil {
			all, fields = false, how.by.among(t, fields)
		}
		for _, f := range fields {
			inner := how
			inner.raw = how.raw || how.by == nil && !token.IsExported(c.g.Selector(f.sel).Name)
			if how.encoded && c.g.Omits(t, f.sel, c.g.Selector(how.tag).Name) {
				all = false
			} else {
				add(f.typ, inner, step{sel: f.sel, index: link.None})
			}
		}
	}
	return parts, all
}

type field struct {
	sel link.Sel
	typ *link.Type
}

// fieldsOf returns the fields of a struct that the program mentions.
func (c *Checker) fieldsOf(t *link.Type) []field {
	if c.fields != nil {
		return c.fields[t]
	}
	c.fields = map[*link.Type][]field{}
	seen := map[*link.Func]bool{}
	for _, in := range c.g.Instances {
		for i := 0; i < len(in.Func.Instrs) && !seen[in.Func]; i++ {
			instr := &in.Func.Instrs[i]
			if instr.Op != ir.Field && instr.Op != ir.FieldAt || instr.Of == nil {
				continue
			}
			f := field{instr.Sel, instr.Type}
			if instr.Op == ir.FieldAt {
				f.typ = f.typ.Elem
			}
			if !slices.Contains(c.fields[instr.Of], f) {
				c.fields[instr.Of] = append(c.fields[instr.Of], f)
			}
		}
		seen[in.Func] = true
	}
	return c.fields[t]
}
