package link

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// FieldName returns the full name of the field that an instruction selects, if
// its struct has a name.
func (l *Linker) FieldName(in *Instr) string { return l.fieldOf(in).name }

// A namedField is a field of a named struct, and what the model says about it.
type namedField struct {
	name string
	*entries
}

// fieldOf returns the field that an instruction selects, or the zero one.
func (l *Linker) fieldOf(in *Instr) namedField {
	if in.Op != ir.Field && in.Op != ir.FieldAt || in.Of == nil || in.Of.Flags&ir.Named == 0 {
		return namedField{}
	}
	field, known := l.members[Member{in.Of, in.Sel}]
	if !known {
		field.name = in.Of.Name + "." + l.Selector(in.Sel).Name
		field.entries = l.lookup(fieldSubject, field.name, nil)
		l.members[Member{in.Of, in.Sel}] = field
	}
	return field
}

// read applies the entries about the fields and the variable that a Load or a
// Field reads, and returns the value that the program then has.
func (b *builder) read(v Value) Value {
	t, at := b.typeOf(v), v
	if b.instr(v).Op == ir.Load {
		at = b.instr(v).Args[0]
	}
	for first := true; ; first = false {
		e := b.entriesAt(at)
		if first && e.is(model.HostName) {
			b.flag(v, HostName)
		} else if first && e.is(model.PastHost) {
			b.flag(v, PastHost)
		}
		v = b.readField(v, at, t, e)
		if in := b.instr(at); first && t.Kind == ir.Bool && in.Op == ir.Load { // a flag is a *bool
			b.approve(v, &entries{Bypasses: b.entriesAt(in.Args[0]).Bypasses})
		}
		if b.instr(at).Op != ir.FieldAt {
			return v
		}
		at = b.instr(at).Args[0]
	}
}

// entriesAt returns the entries about the field or the variable that a value is, or is the address of.
func (b *builder) entriesAt(at Value) *entries {
	in := b.instr(at)
	if field := b.fieldOf(in); field.entries != nil {
		b.api = field.name
		return field.entries
	} else if in.Op == ir.Global {
		b.api = in.Text
		return b.lookup(varSubject, in.Text, nil)
	}
	return noEntries
}

func (b *builder) readField(v, at Value, t *Type, e *entries) Value {
	if e.is(model.Metadata) {
		v = b.either(t)
	}
	for _, trait := range e.Traits {
		if piece, ok := pieces[trait.Is]; ok && t.Kind == ir.String {
			note := newNote()
			note.Piece = piece
			v = b.emit(Instr{Op: Dir, Type: t, Note: note})
		}
	}
	for _, s := range e.Sources {
		if !slices.ContainsFunc(s.At, func(p model.Path) bool { return len(p.Steps) > 0 }) {
			v = b.either(t, v, b.source(&s, t))
		} else if e.is(model.Metadata) { // but for these parts
			c := &call{builder: b, entries: &entries{Sources: []model.Source{s}}, recv: b.instr(at).Args[0], stored: b.flag(v, Fill), sig: Any}
			c.sources()
		}
	}
	for _, trusted := range e.Trusted {
		v = b.cleared(v, hazardsOrAll(trusted.Rules), trusted.Origin)
	}
	b.approve(v, e)
	return v
}

// approve applies the entries that make a value a bypass or an approved client.
func (b *builder) approve(v Value, e *entries) {
	for _, bypass := range e.Bypasses {
		note := newNote()
		note.Guard, note.Origin, note.Verdicts = Bypasses, bypass.Origin, []Verdict{{Value: v, Is: IsTrue}}
		b.emit(Instr{Op: Check, Note: note})
	}
	for _, client := range e.clients {
		note := newNote()
		note.Clears = model.HazardsOf(client.Rules)
		b.emit(Instr{Op: Approve, Args: []Value{v}, Note: note})
	}
}

// cleared returns a copy of v that is harmless in the given ways. A func or an
// interface value is kept, since calls must still find their callees.
func (b *builder) cleared(v Value, hazards model.Hazards, by model.Origin) Value {
	t := b.typeOf(v)
	if b.instr(v).Op == ir.Const || t.Kind == ir.Signature || t.Kind == ir.Interface && t.Flags&ir.Empty == 0 {
		return v
	}
	note := newNote()
	note.Clears, note.Origin = hazards, by
	return b.emit(Instr{Op: ir.Derive, Flags: Whole, Type: t, Args: []Value{v}, Note: note})
}

// written applies the entries about the field that a Store writes, or writes
// below. The longest name wins. If there is none, those about its map's type apply.
func (b *builder) written(store Value) {
	below, exact := "", true
	for at := b.instr(store).Args[0]; ; at = b.instr(at).Args[0] {
		in := b.instr(at)
		if in.Op == ir.Load || in.Op == ir.Copy && in.Flags&ir.Partial != 0 {
			continue
		}
		if in.Op != ir.FieldAt {
			b.writtenToMap(store)
			return
		}
		if field := b.fieldOf(in); field.entries != nil {
			e, whole := field.entries, exact && below == ""
			if below != "" {
				if longer := b.lookup(fieldSubject, field.name+below, nil); len(longer.Sinks) > 0 {
					e, whole = longer, exact
				}
			}
			if len(e.Sinks) > 0 || len(e.Sources) > 0 && !e.is(model.Metadata) {
				b.api = field.name
				c := &call{builder: b, entries: e, recv: in.Args[0], stored: b.instr(store).Args[1], sig: Any, partial: !whole}
				c.expandStore()
				return
			}
		}
		if in.Sel == Keys || b.Selector(in.Sel).Kind == Element {
			exact = false
		} else {
			below = "." + b.Selector(in.Sel).Name + below
		}
	}
}

func (b *builder) writtenToMap(store Value) {
	m := b.f.Base(b.instr(store).Args[0])
	if t := b.typeOf(m); t.Kind == ir.Map && t.Flags&ir.Named != 0 {
		b.api = t.Name
		c := &call{builder: b, entries: &entries{Sinks: b.lookup(typeSubject, t.Name, nil).Sinks}, recv: m, stored: b.instr(store).Args[1], sig: Any, partial: true}
		c.expandStore()
	}
}

// lentOut applies the sinks on a field whose address a call was given, to what the call has left there.
func (b *builder) lentOut(addr Value) {
	if b.instr(addr).Op == ir.Box {
		addr = b.instr(addr).Args[0]
	}
	in := b.instr(addr)
	field := b.fieldOf(in)
	if in.Op != ir.FieldAt || field.entries == nil || len(field.Sinks) == 0 || in.Type.Elem.Kind == ir.Struct {
		return
	}
	b.api = field.name
	holder, t := in.Args[0], in.Type.Elem
	c := &call{builder: b, entries: &entries{Sinks: field.Sinks}, recv: holder, stored: b.op(ir.Load, t, addr), sig: Any}
	c.expandStore()
}

// used adds, to the Use of a command or request, one for each of its fields that is a sink.
// A Use that goes on after its call has returned gets the flag Go.
func (c *call) used(use Value) {
	if !c.is(model.Sync) || c.flags&ir.Go != 0 {
		c.flag(use, ir.Go)
	}
	holder, by := c.instr(use).Args[0], c.instr(use).By
	t := c.typeOf(holder).Base()
	if t.Kind != ir.Struct || t.Flags&ir.Named == 0 {
		return
	}
	fields := &call{builder: c.builder, recv: holder, stored: None, sig: Any}
	for _, set := range c.setsOf(c.pathOf(t.Name)) {
		for _, s := range set.Sinks {
			if s.Field == "" || s.Until.IsZero() || len(s.At)+len(s.When) > 0 {
				continue
			}
			for _, name := range s.Field.Expand() {
				path, ok := strings.CutPrefix(string(name), model.Unversioned(t.Name)+".")
				if !ok {
					continue
				}
				note := newNote()
				note.Rule, note.Form, note.Program, note.By = s.Rule, s.As, fields.one(s.Program), by
				for field := range strings.SplitSeq(path, ".") {
					note.Fields = append(note.Fields, c.field(field))
				}
				c.emit(Instr{Op: Use, Args: []Value{holder}, Text: string(name), Note: note})
			}
		}
	}
}

// withSources returns a struct, or a pointer to one, whose fields that the user has
// declared sources hold one. Whatever gets it as an interface value may read it whole.
func (b *builder) withSources(x Value, of *Type) Value {
	t := of.Base()
	if t.Kind != ir.Struct || t.Flags&ir.Named == 0 || b.loader.User == nil {
		return x
	}
	for _, s := range b.loader.User.Sources {
		name := LastName(string(s.Field))
		if len(s.At) > 0 || !token.IsIdentifier(name) || !s.Field.Matches(t.Name+"."+name) {
			continue
		}
		addr := x
		if t == of {
			addr = b.op(ir.Alloc, pointer)
			b.store(addr, x, 0)
		}
		b.api = t.Name + "." + name
		b.store(b.fieldAt(addr, b.field(name)), b.source(&s, text), ir.Weak|ir.Perhaps)
		if b.api = ""; t == of {
			x = b.op(ir.Load, t, addr)
		}
	}
	return x
}

// decodeInto applies the sinks on the fields of a struct that a library fills, though no statement stores to them.
func (c *call) decodeInto(target place, data supply) {
	t := target.typ.Base().Base()
	if t.Kind != ir.Struct || t.Flags&ir.Named == 0 {
		return
	}
	api := c.api
	for _, field := range c.sinkFields(t) {
		if c.api = field; target.typ.Base() != t {
			target = place{value: c.op(ir.Load, target.typ.Elem, target.value), typ: target.typ.Elem}
		}
		store := &call{builder: c.builder, entries: c.lookup(fieldSubject, field, nil), recv: target.value, stored: data.make(text), sig: Any, partial: true}
		store.expandStore()
	}
	c.api = api
}
