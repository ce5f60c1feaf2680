package check

import (
	"slices"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/dataflow/link"
)

// A reading is what a method such as String makes its text from. It is no proof:
// what the method uses on any path counts as formatted into the text (C2), unless it cuts that.
type reading struct {
	uses map[link.Member]use
	// formats holds the types that it leaves to a library to print.
	formats map[*link.Type]bool
	// The type of the receiver is modelled if the method is a library's, and
	// hidden if it has no fields and is not shown.
	modelled, hidden *link.Type
}

// A use is what code does with a value.
type use uint8

const (
	passedOn use = 1 << iota
	cutShort
)

type readingKey struct {
	typ *link.Type
	raw bool
}

// mostRead bounds the functions, and the values for one field, that a reading looks at.
const mostRead = 64

// readingOf returns the reading of the method that prints a t, or nil.
func (c *Checker) readingOf(t *link.Type, raw bool) *reading {
	r, known := c.readings[readingKey{t, raw}]
	if known {
		return r
	}
	methods := []string{"Format", "Error", "String"}
	if raw {
		methods = []string{"Format", "GoString"}
	}
	if p := c.g.PrinterOf(t, methods...); p != nil {
		r = &reading{uses: map[link.Member]use{}, formats: map[*link.Type]bool{}}
		for _, m := range p.Reads {
			if r.uses[m] = passedOn; m.Of == p.Recv {
				r.modelled = p.Recv
			}
		}
		if p.Func != nil {
			r.scan(p)
		}
	}
	c.readings[readingKey{t, raw}] = r
	return r
}

// scan notes the fields that a method, and the first-party code that it calls, reads.
func (r *reading) scan(p *link.Printer) {
	funcs := []*link.Func{p.Func}
	for i := 0; i < len(funcs) && i < mostRead; i++ {
		f := funcs[i].Build()
		for v := range f.Instrs {
			switch instr := &f.Instrs[v]; {
			case (instr.Op == ir.Field || instr.Op == ir.FieldAt) && instr.Of != nil:
				r.uses[link.Member{Of: instr.Of, Sel: instr.Sel}] |= useOf(f, link.Value(v))
			case instr.Op == ir.Box && instr.Of.Base() != p.Recv:
				r.formats[instr.Of] = true
			case instr.Note != nil && instr.Callee != nil && instr.Callee.Own && !slices.Contains(funcs, instr.Callee):
				funcs = append(funcs, instr.Callee)
			}
		}
	}
	if p.Recv.Kind != ir.Struct && useOf(p.Func, 0) != passedOn {
		r.hidden = p.Recv
	}
}

// useOf follows a value forward, through copies and into callees.
func useOf(f *link.Func, v link.Value) (u use) {
	type value struct {
		f *link.Func
		v link.Value
	}
	work := []value{{f, v}}
	follow := func(f *link.Func, v int) {
		if next := (value{f, link.Value(v)}); !slices.Contains(work, next) {
			work = append(work, next)
		}
	}
	for i := 0; i < len(work) && i < mostRead; i++ {
		from := work[i]
		for v := range from.f.Instrs {
			instr := &from.f.Instrs[v]
			switch arg := slices.Index(instr.Args, from.v); {
			case arg < 0 || instr.Op == ir.Compare || instr.Op == link.Check || instr.Op == ir.FieldAt && arg > 0:
			case instr.Op == ir.Derive && instr.Flags&link.Whole == 0, instr.Flags&ir.Partial != 0:
				u |= cutShort
			case (instr.Op == ir.Field || instr.Op == ir.FieldAt) && instr.Of != nil:
				u |= passedOn // that field has a use of its own
			case instr.Op == ir.Apply && instr.Callee != nil && instr.Callee.Own:
				follow(instr.Callee.Build(), arg)
			case instr.Op == ir.Apply || instr.Op == ir.Return || instr.Op == ir.Store || instr.Op == ir.Concat:
				u |= passedOn
				fallthrough
			default:
				follow(from.f, v)
			}
		}
	}
	return u
}

// among returns the fields of a t that are shown, given those that the program mentions.
func (r *reading) among(t *link.Type, mentioned []field) (shown []field) {
	for m, u := range r.uses {
		if m.Of == t && u == passedOn {
			f := field{m.Sel, link.Any}
			if i := slices.IndexFunc(mentioned, func(f field) bool { return f.sel == m.Sel }); i >= 0 {
				f = mentioned[i]
			}
			shown = append(shown, f)
		}
	}
	slices.SortFunc(shown, func(a, b field) int { return int(a.sel) - int(b.sel) })
	return shown
}
