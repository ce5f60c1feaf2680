package ir

import (
	"cmp"
	"slices"
)

// A Pos has a 1-based index into Package.Files. The zero Pos is unknown.
type Pos struct{ File, Line, Column int32 }

// Compare orders positions by file, line and column.
func (p Pos) Compare(q Pos) int {
	if p.File != q.File {
		return cmp.Compare(p.File, q.File)
	}
	return cmp.Compare(int64(p.Line)<<32|int64(uint32(p.Column)), int64(q.Line)<<32|int64(uint32(q.Column)))
}

// places returns the positions that a graph mentions, in order.
func (p *Package) places() (places []Pos) {
	add := func(at Pos) {
		if at.File != 0 && (places == nil || places[len(places)-1] != at) {
			places = append(places, at)
		}
	}
	for _, d := range p.Directives {
		add(d.Pos)
		add(d.line())
	}
	for _, f := range p.Funcs {
		add(f.Pos)
		if b, err := p.Body(f); err == nil {
			for i := range b.Instrs {
				add(b.Instrs[i].Pos)
			}
		}
	}
	slices.SortFunc(places, Pos.Compare)
	return slices.Compact(places)
}

func (d *Directive) line() Pos { return Pos{File: d.Pos.File, Line: d.Line} }
