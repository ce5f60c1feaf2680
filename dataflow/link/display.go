package link

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// PrintsItself reports whether formatting a t runs a first-party method instead of printing its fields.
func (l *Linker) PrintsItself(t *Type) bool {
	return slices.ContainsFunc([]string{"String", "Error", "Format"}, func(method string) bool {
		return l.declares(t, method) && (t != t.Base() || !l.takesPointer(l.Func(t.Name+"."+method, t.Args...)))
	})
}

// Omits reports whether an encoder leaves out a field of the struct t, going by
// the tags under a key, or by every tag if the key is empty.
func (l *Linker) Omits(t *Type, sel Sel, key string) bool {
	name := l.Selector(sel).Name
	if record := l.records[t.Name]; record != nil {
		if i := slices.IndexFunc(record.Slots, func(s ir.Slot) bool { return s.Name == name }); i >= 0 {
			return slices.ContainsFunc(record.Slots[i].Omitted, func(tag string) bool { return key == "" || tag == key })
		}
	}
	return !token.IsExported(name)
}

// Cuts reports whether a printf format may leave out an argument, or a part of its text.
func Cuts(format string) bool {
	return slices.ContainsFunc(verb.FindAllStringSubmatch(format, -1), func(m []string) bool {
		return m[2] != "" || m[3] == "T" || m[3] == "p" || m[1] != "" && strings.Contains("svqxX", m[3])
	})
}
