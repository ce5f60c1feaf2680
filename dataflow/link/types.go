package link

import (
	"go/token"
	"slices"
	"strconv"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A Type is a type of the whole program, with no type parameter in it. Parts
// that it lacks are [Any].
type Type struct {
	Kind            ir.Kind
	Flags           ir.TypeFlags
	Name            string
	Args            []*Type
	Elem, Key       *Type
	Params, Results []*Type
	// Inert is set for a type that is not data (S2).
	Inert bool
	// Handle is set for a type that stands for the value that it was made from.
	Handle bool
	// Own is set for a type that first-party code declares, and Read for any that is not modelled.
	Own, Read bool
	layout    int32
	id        TypeID
}

// The types of values that models make. Any stands for a type that is not known.
var (
	Any = func() *Type {
		t := builtin(&Type{Flags: ir.Refers})
		t.Elem, t.Key = t, t
		return t
	}()
	pointer   = builtin(&Type{Kind: ir.Pointer, Flags: ir.Refers, Elem: Any, Key: Any})
	text      = builtin(&Type{Kind: ir.String, Elem: Any, Key: Any})
	boolean   = builtin(&Type{Kind: ir.Bool, Elem: Any, Key: Any})
	buffer    = builtin(&Type{Kind: ir.Slice, Flags: ir.Refers, Elem: Any, Key: Any})
	iface     = builtin(&Type{Kind: ir.Interface, Flags: ir.Refers, Elem: Any, Key: Any})
	number    = builtin(&Type{Kind: ir.Number, Elem: Any, Key: Any})
	character = builtin(&Type{Kind: ir.Char, Elem: Any, Key: Any})
	stringer  = builtin(&Type{Kind: ir.Signature, Flags: ir.Refers, Results: []*Type{text}, Elem: Any, Key: Any})
	// dynamicText is the type of a string in an interface value, which is told by its name.
	dynamicText = builtin(&Type{Kind: ir.String, Name: "string", Elem: Any, Key: Any})
	// contents is the type of all that a map or a slice holds.
	contents = builtin(&Type{Kind: ir.Array, Flags: ir.Refers, Elem: Any, Key: Any})
	// transfer is the signature of a method that a model calls.
	transfer = builtin(&Type{Kind: ir.Signature, Flags: ir.Refers, Params: []*Type{buffer}, Results: []*Type{number}, Elem: Any, Key: Any})
)

// builtinTypes holds them by ID.
var builtinTypes = []*Type{nil}

func builtin(t *Type) *Type {
	t.id, builtinTypes = TypeID(len(builtinTypes)), append(builtinTypes, t)
	return t
}

// A TypeID numbers a type of the whole program, from 1.
type TypeID int32

// ID returns the type's number, or 0 for nil.
func (t *Type) ID() TypeID {
	if t == nil {
		return 0
	}
	return t.id
}

// Refers reports whether a value of the type can lead to memory or code.
func (t *Type) Refers() bool { return t.Flags&ir.Refers != 0 }

// IsError reports whether t is the predeclared error.
func (t *Type) IsError() bool { return t.Flags&ir.Error != 0 }

// Base returns what an unnamed pointer points to, or else t.
func (t *Type) Base() *Type {
	if t.Kind == ir.Pointer && t.Flags&ir.Named == 0 {
		return t.Elem
	}
	return t
}

// Fits reports whether memory of type t can be used as a u. Either may be unknown.
func (t *Type) Fits(u *Type) bool {
	if t == nil || u == nil || t == Any || u == Any || t.Kind != ir.Struct && u.Kind != ir.Struct {
		return true
	}
	return t.Kind == u.Kind && t.layout == u.layout || t.Kind == ir.Interface || u.Kind == ir.Interface
}

// MayBe reports whether a value of dynamic type t can pass an assertion to u.
// It errs towards yes for types that have no name.
func (t *Type) MayBe(u *Type) bool {
	switch {
	case t == u || t == Any || u == Any || u.Kind == ir.Interface:
		return true
	case t.Name != u.Name:
		return false
	case t.Flags&ir.Named == 0:
		return t.Name != "" || t.Kind == u.Kind && t.Elem.MayBe(u.Elem)
	}
	for i, arg := range t.Args {
		if i < len(u.Args) && !arg.MayBe(u.Args[i]) {
			return false
		}
	}
	return true
}

type typeTable struct {
	types    map[string]*Type
	numbered []*Type
}

func newTypeTable() typeTable { return typeTable{map[string]*Type{}, slices.Clone(builtinTypes)} }

// TypeOf undoes [Type.ID].
func (t *typeTable) TypeOf(id TypeID) *Type { return t.numbered[id] }

func identities(types []*Type) (key string) {
	for _, t := range types {
		key += "," + strconv.Itoa(int(t.id))
	}
	return key
}

// A scope gives meaning to the type numbers of one function.
type scope struct {
	pkg  *Package
	args []*Type
	open map[ir.TypeID]*Type
}

func (l *Linker) resolve(s *scope, id ir.TypeID) *Type {
	if t := s.pkg.types[id]; t != nil {
		return t
	}
	decl := &s.pkg.Types[id]
	switch {
	case decl.Kind == ir.TypeParam && int(decl.N) < len(s.args):
		return s.args[decl.N]
	case decl.Kind == ir.TypeParam || decl.Kind == ir.Unknown:
		return Any
	case s.open[id] != nil:
		return s.open[id]
	}
	made := Type{Kind: decl.Kind, Flags: decl.Flags &^ ir.Open, Name: decl.Name, layout: decl.N, Args: l.resolveAll(s, decl.Args)}
	structure := func(t *Type) {
		t.Elem, t.Key = l.resolve(s, decl.Elem), l.resolve(s, decl.Key)
		t.Params, t.Results = l.resolveAll(s, decl.Params), l.resolveAll(s, decl.Results)
	}
	named := made.Flags&ir.Named != 0
	like := ir.Type{Kind: made.Kind, Flags: made.Flags, Name: made.Name, Args: idsOf(made.Args)}
	if !named {
		structure(&made)
		like.Elem, like.Key, like.Params, like.Results = ir.TypeID(made.Elem.id), ir.TypeID(made.Key.id), idsOf(made.Params), idsOf(made.Results)
	}
	key := like.Identity()
	t := l.types[key]
	if t == nil {
		t = new(made)
		if l.types[key], t.id, l.numbered = t, TypeID(len(l.numbered)), append(l.numbered, t); named {
			structure(t)
			l.qualify(t)
		}
	}
	if decl.Flags&ir.Open == 0 {
		s.pkg.types[id] = t
	} else if s.open == nil {
		s.open = map[ir.TypeID]*Type{id: t}
	} else {
		s.open[id] = t
	}
	return t
}

// qualify gives a declared type its traits.
func (l *Linker) qualify(t *Type) {
	entries := l.lookup(typeSubject, t.Name, nil)
	t.Inert, t.Read = entries.is(model.Inert), !l.loader.Catalogue.Modelled(l.pathOf(t.Name))
	if t.Handle = entries.is(model.Handle); t.Handle {
		t.Kind = ir.Interface
	} else if t.Flags&ir.Sealed != 0 && len(t.Args) == 0 && !t.Read {
		t.Flags &^= ir.Refers // no code that is read can follow its pointers
	}
	p := l.packages[l.pathOf(t.Name)]
	t.Own = p != nil && p.Own
}

func (l *Linker) resolveAll(s *scope, ids []ir.TypeID) []*Type {
	if len(ids) == 0 {
		return nil
	}
	types := make([]*Type, len(ids))
	for i, id := range ids {
		types[i] = l.resolve(s, id)
	}
	return types
}

func idsOf(types []*Type) (ids []ir.TypeID) {
	for _, t := range types {
		ids = append(ids, ir.TypeID(t.id))
	}
	return ids
}

// Slot returns the type of the part of a t that a decoder fills, going by the tags
// under a key, or nil if it leaves that part alone. Pointers are passed through.
func (l *Linker) Slot(t *Type, sel Sel, key string) *Type {
	t = t.Base().Base()
	s, record := l.Selector(sel), l.records[t.Name]
	switch {
	case s.Kind == Element && t.Flags&ir.Named == 0:
		return t.Elem
	case s.Kind != Named || record == nil:
		return Any
	}
	for _, slot := range record.Slots {
		if slot.Name == s.Name && !slices.Contains(l.omitted[member{t.Name, s.Name}], key) {
			return l.resolve(&scope{pkg: l.PackageOf(t.Name), args: t.Args}, slot.Type)
		} else if slot.Name == s.Name {
			return nil
		}
	}
	if token.IsExported(s.Name) {
		return Any // it has been converted
	}
	return nil
}

// Lacks reports whether t is a first-party struct that has no field of some name.
func (l *Linker) Lacks(t *Type, field string) bool {
	if !t.Own || t.Kind != ir.Struct {
		return false
	}
	names := l.PackageOf(t.Name).Names
	return slices.Contains(names, t.Name) && !slices.Contains(names, t.Name+"."+field)
}
