package link

import (
	"strconv"
	"strings"
)

// A Sel selects a part of a value or of memory.
type Sel int32

// The selectors that every program has.
const (
	Elem   Sel = iota + 1 // any element
	Keys                  // the keys of a map
	Behind                // anything that an opaque value's pointers lead to
)

// A Selector says what a Sel selects.
type Selector struct {
	Kind SelKind
	Name string
	// Type is that of a Dynamic or a Pointee selector.
	Type *Type
	// Shown is the field whose display shows a Hidden one.
	Shown Sel
}

// A SelKind tells selectors apart.
type SelKind uint8

// The kinds of selector.
const (
	Named   SelKind = iota // a field, known by its name alone, as conversions require
	Hidden                 // a field that is no part of a value's content
	Element                // Elem, or the element under one constant
	Dynamic                // what an interface value holds, if it has the Type
	Pointee                // what an opaque value's field points to
	Encoded                // the rest of a document: what certain encoders have not made
)

type selTable struct {
	selectors []Selector
	sels      map[Selector]Sel
	// named spares fields the hash of a whole selector.
	named map[string]Sel
}

func newSelTable() selTable {
	return selTable{[]Selector{{}, Elem: {Kind: Element}, Keys: {Name: "keys"}, Behind: {Kind: Pointee}}, map[Selector]Sel{}, map[string]Sel{}}
}

// Selector returns what s selects.
func (t *selTable) Selector(s Sel) *Selector { return &t.selectors[s] }

// Sel returns the number of a selector.
func (t *selTable) Sel(s Selector) Sel {
	sel, ok := t.sels[s]
	if !ok {
		sel = Sel(len(t.selectors))
		t.sels[s], t.selectors = sel, append(t.selectors, s)
	}
	return sel
}

// Overlap reports whether two selectors can select the same part.
func (t *selTable) Overlap(a, b Sel) bool {
	return a == b || (a == Elem || b == Elem) && t.selectors[a].Kind == t.selectors[b].Kind
}

func (t *selTable) field(name string) Sel {
	if strings.HasPrefix(name, "#") {
		return t.Sel(Selector{Kind: Hidden, Name: name})
	}
	sel := t.named[name]
	if sel == 0 {
		sel = t.Sel(Selector{Name: name})
		t.named[name] = sel
	}
	return sel
}

// Keyed returns the selector of the element under a constant.
func (t *selTable) Keyed(key string) Sel { return t.Sel(Selector{Kind: Element, Name: "=" + key}) }

func (t *selTable) index(i int) Sel { return t.Keyed(strconv.Itoa(i)) }

// unique returns text that makes a selector's name differ from all others.
func (t *selTable) unique() string { return "#" + strconv.Itoa(len(t.selectors)) }
