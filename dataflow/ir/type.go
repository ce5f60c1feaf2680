package ir

import "encoding/binary"

// A TypeID is an index into Package.Types.
type TypeID int32

// A Type is as much of a Go type as the engine needs. It lists no fields.
type Type struct {
	// Kind is that of the underlying type.
	Kind  Kind
	Flags TypeFlags
	// Name is path.Name for a declared type. Otherwise it tells the type from
	// others of its kind that have the same parts.
	Name string
	// Args holds the type arguments of a declared type.
	Args []TypeID
	// Elem is what a pointer points to, or a container holds.
	Elem, Key TypeID
	// Params and Results are those of a func.
	Params, Results []TypeID
	// N is the index of a type parameter, or a hash of a struct's field names.
	N int32
}

// A Kind is a family of types.
type Kind uint8

// The kinds.
const (
	Unknown Kind = iota
	Bool
	Number
	Char // byte, rune and unsafe.Pointer, which can carry text
	String
	Pointer
	Slice
	Map
	Chan
	Signature
	Interface
	Struct
	Array
	TypeParam
)

// Aggregate reports whether values of the kind have parts of their own.
func (k Kind) Aggregate() bool { return k == Struct || k == Array }

// TypeFlags qualify a type.
type TypeFlags uint8

// The type flags.
const (
	Named    TypeFlags = 1 << iota
	Refers             // a value may hold a pointer, a func or an interface
	Error              // the predeclared error
	Empty              // an interface with no methods
	Writer             // an interface with a Write method
	Variadic           // a func
	Sealed             // a struct with no exported field
	Open               // mentions a type parameter
)

// Identity is equal for two entries of one table that stand for the same type.
func (t *Type) Identity() string {
	key := append(make([]byte, 0, len(t.Name)+16), t.Name...)
	add := func(ids ...TypeID) {
		key = append(key, 0, byte(len(ids)))
		for _, id := range ids {
			key = binary.AppendUvarint(key, uint64(id))
		}
	}
	add(t.Args...)
	if t.Flags&Named == 0 {
		add(TypeID(t.Kind), TypeID(t.Flags&^Open), t.Elem, t.Key, TypeID(t.N))
		add(t.Params...)
		add(t.Results...)
	}
	return string(key)
}
