package check

import (
	"github.com/taintvet/taintvet/dataflow/flow"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// This file follows a verdict that is a field of a struct.

// inStruct assumes an outcome of one field of the struct v.
func (fr *frame) inStruct(s *Scope, v link.Value, sel link.Sel, o link.Outcome) (*Scope, bool) {
	if field := fr.g.Selector(sel); field.Kind == link.Named && o.Is <= link.IsNil {
		return fr.assume(s, v, link.Outcome{Is: inField + o.Is, Text: field.Name})
	}
	return s, true
}

// fieldLoaded assumes an outcome of what a Load reads, or of a field of that,
// where a whole struct may have been stored, or the field left zero.
func (fr *frame) fieldLoaded(s *Scope, load link.Value, o link.Outcome) (*Scope, bool) {
	addr := fr.f.Instrs[load].Args[0]
	base, cells := fr.f.Base(addr), fr.g.PointsTo(fr.in, addr)
	if len(cells) != 1 || fr.f.Instrs[base].Flags&ir.Local == 0 || !flow.Exact(fr.f, addr) {
		return s, true
	}
	loc := flow.Loc{Cell: cells[0]}
	if o.Is > inField {
		loc = fr.g.Locs(nil, cells[0], fr.g.Push(fr.g.Sel(link.Selector{Name: o.Text}), 0))[0]
		o = link.Outcome{Is: o.Is - inField}
	}
	if stores, complete := fr.g.LastStores(fr.in, loc, load, base); complete {
		stored, path := fr.g.Instr(stores[0]).Args[1], fr.g.Key(stores[0]).Path
		if path == 0 {
			return fr.assume(s, stored, o)
		} else if sel, rest := fr.g.Pop(path); rest == 0 {
			return fr.inStruct(s, stored, sel, o)
		}
	}
	return s, o.Is != link.IsTrue || !fr.g.Unchanged(fr.in, loc, base+1, load)
}
