package lower

import (
	"cmp"
	"go/types"
	"hash/fnv"
	"slices"
	"strconv"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/taintvet/taintvet/dataflow/ir"
)

type typeTable struct {
	ids   map[types.Type]ir.TypeID
	byKey map[string]ir.TypeID
	// locals numbers the types that functions declare, whose names may repeat.
	locals map[*types.TypeName]int
	// params numbers a method's type parameters after those of its receiver.
	params map[*types.TypeParam]int
	// holds caches refers for structs, whose fields may be many.
	holds typeutil.Map
}

func (l *lowerer) typ(t types.Type) ir.TypeID {
	t = types.Unalias(t)
	if id, ok := l.ids[t]; ok {
		return id
	}
	var out ir.Type
	switch t := t.(type) {
	case *types.TypeParam:
		out = ir.Type{Kind: ir.TypeParam, Flags: ir.Open | ir.Refers, N: int32(cmp.Or(l.params[t], t.Index()))}
	case *types.Named:
		out = ir.Type{Flags: ir.Named, Name: l.typeName(t)}
		for arg := range t.TypeArgs().Types() {
			out.Args = append(out.Args, l.part(&out, arg))
		}
		if t.Obj().Pkg() == nil && t.Obj().Name() == "error" {
			out.Flags |= ir.Error
		}
	default:
		l.structure(&out, t)
	}
	if s, ok := t.Underlying().(*types.Struct); ok && !l.isTopLevel(t) {
		l.omissions(out.Name, s)
	}
	key := out.Identity()
	id, ok := l.byKey[key]
	if !ok {
		id = ir.TypeID(len(l.out.Types))
		l.byKey[key], l.out.Types = id, append(l.out.Types, out)
	}
	l.ids[t] = id
	if !ok && out.Flags&ir.Named != 0 {
		// A declared type is listed before its structure, which may mention it.
		name := out.Name
		l.structure(&out, t.Underlying())
		out.Name = name
		l.out.Types[id] = out
	}
	return id
}

func (l *lowerer) isTopLevel(t types.Type) bool {
	named, ok := t.(*types.Named)
	return ok && (named.Obj().Pkg() != l.pkg || named.Obj().Parent() == l.pkg.Scope())
}

// part lowers a part of the type whole.
func (l *lowerer) part(whole *ir.Type, t types.Type) ir.TypeID {
	id := l.typ(t)
	whole.Flags |= l.out.Types[id].Flags & ir.Open
	return id
}

func (l *lowerer) structure(out *ir.Type, t types.Type) {
	if l.refers(t) {
		out.Flags |= ir.Refers
	}
	switch t := t.(type) {
	case *types.Basic:
		t = types.Default(t).(*types.Basic)
		out.Kind, out.Name = basicKind(t), types.Typ[t.Kind()].Name()
	case *types.Pointer:
		out.Kind, out.Elem = ir.Pointer, l.part(out, t.Elem())
	case *types.Slice:
		out.Kind, out.Elem = ir.Slice, l.part(out, t.Elem())
	case *types.Array:
		out.Kind, out.Elem = ir.Array, l.part(out, t.Elem())
	case *types.Chan:
		out.Kind, out.Elem = ir.Chan, l.part(out, t.Elem())
	case *types.Map:
		out.Kind, out.Key, out.Elem = ir.Map, l.part(out, t.Key()), l.part(out, t.Elem())
	case *types.Signature:
		out.Kind = ir.Signature
		if t.Variadic() {
			out.Flags |= ir.Variadic
		}
		for v := range t.Params().Variables() {
			out.Params = append(out.Params, l.part(out, v.Type()))
		}
		for v := range t.Results().Variables() {
			out.Results = append(out.Results, l.part(out, v.Type()))
		}
	case *types.Interface:
		out.Kind = ir.Interface
		if t.NumMethods() == 0 {
			out.Flags |= ir.Empty
		}
		for m := range t.Methods() {
			if m.Name() == "Write" {
				out.Flags |= ir.Writer
			}
		}
	case *types.Struct:
		out.Kind, out.N = ir.Struct, layoutOf(t)
		out.Name = "struct#" + strconv.Itoa(int(out.N))
		if !slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return f.Exported() || f.Embedded() }) {
			out.Flags |= ir.Sealed
		}
	}
}

func basicKind(t *types.Basic) ir.Kind {
	switch info := t.Info(); {
	case info&types.IsBoolean != 0:
		return ir.Bool
	case info&types.IsString != 0:
		return ir.String
	case t.Kind() == types.Uint8 || t.Name() == "rune" || t.Kind() == types.UnsafePointer:
		return ir.Char
	case info&types.IsNumeric != 0:
		return ir.Number
	}
	return ir.Pointer // nil
}

// layoutOf tells structs apart by their fields' names, which are the same in
// every instance of generic code and after any conversion.
func layoutOf(t *types.Struct) int32 {
	h := fnv.New32a()
	for f := range t.Fields() {
		h.Write([]byte(f.Name() + " "))
	}
	return int32(h.Sum32() >> 1)
}

func (l *lowerer) typeName(t *types.Named) string {
	obj := t.Obj()
	if obj.Pkg() == nil {
		return obj.Name()
	}
	name := l.qualify(obj.Pkg(), obj.Name())
	if obj.Pkg() == l.pkg && obj.Parent() != l.pkg.Scope() {
		if l.locals[obj] == 0 {
			l.locals[obj] = len(l.locals) + 1
		}
		name += "#" + strconv.Itoa(l.locals[obj])
	}
	return name
}

// refers reports whether a value of the type can lead to memory or code.
func (l *lowerer) refers(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return basicKind(t) == ir.Pointer
	case *types.Array:
		return l.refers(t.Elem())
	case *types.Struct:
		if known, ok := l.holds.At(t).(bool); ok {
			return known
		}
		refers := false
		for i := 0; i < t.NumFields() && !refers; i++ {
			refers = l.refers(t.Field(i).Type())
		}
		l.holds.Set(t, refers)
		return refers
	}
	return true
}

// core returns the underlying type, or for a type parameter that of its first term.
func core(t types.Type) types.Type {
	under := t.Underlying()
	if _, ok := types.Unalias(t).(*types.TypeParam); ok {
		if term := firstTerm(under); term != nil {
			return term
		}
	}
	return under
}

func firstTerm(t types.Type) types.Type {
	switch t := t.Underlying().(type) {
	case *types.Union:
		return firstTerm(t.Term(0).Type())
	case *types.Interface:
		for embedded := range t.EmbeddedTypes() {
			if term := firstTerm(embedded); term != nil {
				return term
			}
		}
		return nil
	default:
		return t
	}
}

func deref(t types.Type) types.Type {
	if p, ok := core(t).(*types.Pointer); ok {
		return p.Elem()
	}
	return t
}

func isString(t types.Type) bool {
	basic, ok := core(t).(*types.Basic)
	return ok && basic.Info()&types.IsString != 0
}

// isText reports whether t is a string or a slice of bytes or runes.
func isText(t types.Type) bool {
	if slice, ok := core(t).(*types.Slice); ok {
		basic, ok := slice.Elem().Underlying().(*types.Basic)
		return ok && basicKind(basic) == ir.Char
	}
	return isString(t)
}

// elemOf returns the type of a container's elements.
func elemOf(t types.Type) types.Type {
	if c, ok := core(t).(interface{ Elem() types.Type }); ok {
		return c.Elem()
	}
	return types.Typ[types.Byte]
}
