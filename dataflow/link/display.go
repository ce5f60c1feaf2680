package link

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A Member is a field of a struct.
type Member struct {
	Of  *Type
	Sel Sel
}

// A Printer is a method that makes the text of a value, in place of its fields.
type Printer struct {
	// Func is nil for a library's method.
	Func *Func
	Recv *Type
	// Reads holds the embedded fields that lead to Recv, and those of Recv that a model reads.
	Reads []Member
}

// PrinterOf returns the first of some methods that a t has, or nil if it has
// none, or nothing is known of what that leaves out.
func (l *Linker) PrinterOf(t *Type, methods ...string) *Printer {
	for _, method := range methods {
		p, addressed := &Printer{Recv: t.Base()}, t != t.Base()
		promotion := l.promoted[member{p.Recv.Name, method}]
		for _, e := range promotion.path {
			field := l.resolve(&scope{pkg: promotion.pkg, args: t.Base().Args}, e.Type)
			p.Reads = append(p.Reads, Member{p.Recv, l.Sel(Selector{Name: e.Field})})
			p.Recv, addressed = field.Base(), addressed || field != field.Base()
		}
		if l.declares(p.Recv, method) {
			if p.Func = l.Func(p.Recv.Name+"."+method, p.Recv.Args...); addressed || !l.takesPointer(p.Func) {
				return p
			}
		} else if p.Reads = append(p.Reads, l.modelReads(p.Recv, method)...); len(p.Reads) > 0 {
			return p
		}
	}
	return nil
}

// modelReads returns the fields from which the model of a method makes its result, if all are exported.
func (l *Linker) modelReads(t *Type, method string) (reads []Member) {
	if t.Flags&ir.Named == 0 {
		return nil
	}
	for _, f := range l.lookup(funcSubject, t.Name+"."+method, nil).Flows {
		for _, from := range f.From {
			if from.Root != model.Recv || len(from.Steps) == 0 || !token.IsExported(from.Steps[0].Name) {
				return nil
			}
			reads = append(reads, Member{t, l.Sel(Selector{Name: from.Steps[0].Name})})
		}
	}
	return reads
}

// Omits reports whether an encoder leaves out a field of the struct t, going by
// the tags under a key, or by every tag if the key is empty.
func (l *Linker) Omits(t *Type, sel Sel, key string) bool {
	name := l.Selector(sel).Name
	if slices.ContainsFunc(l.omitted[member{t.Name, name}], func(tag string) bool { return key == "" || tag == key }) {
		return true
	}
	record := l.records[t.Name] // which tells an embedded field
	return !token.IsExported(name) && (record == nil || !slices.ContainsFunc(record.Slots, func(s ir.Slot) bool { return s.Name == name }))
}

// Cuts reports whether a printf format may leave out an argument, or a part of its text.
func Cuts(format string) bool {
	return slices.ContainsFunc(verb.FindAllStringSubmatch(format, -1), func(m []string) bool {
		return m[2] != "" || m[3] == "T" || m[3] == "p" || m[1] != "" && strings.Contains("svqxX", m[3])
	})
}
