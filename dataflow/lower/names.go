package lower

import (
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/ssa"

	"github.com/taintvet/taintvet/dataflow/ir"
)

// declarations is what the package says about types, beyond its code.
type declarations struct {
	own      bool
	aliases  map[*types.TypeName][]string
	promoted map[string]bool
	// concrete and abstract are the types and interfaces that may be related.
	concrete, abstract []*types.Named
	listed             map[*types.Named]bool
}

// declare records the package's types, and the aliases that its calls may go by.
func (l *lowerer) declare(own bool) {
	l.declarations = declarations{
		own: own, aliases: map[*types.TypeName][]string{},
		promoted: map[string]bool{}, listed: map[*types.Named]bool{},
	}
	scopes := []*types.Package{l.pkg}
	if own {
		scopes = append(scopes, l.pkg.Imports()...)
	}
	for _, pkg := range scopes {
		for _, name := range pkg.Scope().Names() {
			obj := pkg.Scope().Lookup(name)
			if pkg == l.pkg {
				l.declareOwn(obj)
			} else if !obj.Exported() {
				continue
			}
			decl, isType := obj.(*types.TypeName)
			t, isNamed := types.Unalias(obj.Type()).(*types.Named)
			if !isType || !isNamed {
				continue
			}
			if decl.IsAlias() {
				l.aliases[t.Obj()] = append(l.aliases[t.Obj()], l.qualify(pkg, name))
			}
			if pkg == l.pkg || types.IsInterface(t) {
				l.relate(t)
			}
		}
	}
}

func (l *lowerer) declareOwn(obj types.Object) {
	name := l.pkg.Path() + "." + obj.Name()
	decl, isType := obj.(*types.TypeName)
	if isType {
		if t, ok := types.Unalias(decl.Type()).(*types.Named); ok && decl.IsAlias() {
			l.out.Aliases = append(l.out.Aliases, ir.Alias{Name: name, Type: l.typeName(t)})
		} else {
			l.promote(decl.Type())
		}
	}
	if !l.own {
		return
	}
	l.out.Names = append(l.out.Names, name)
	if !isType {
		return
	}
	s, isStruct := decl.Type().Underlying().(*types.Struct)
	for i := 0; isStruct && i < s.NumFields(); i++ {
		l.out.Names = append(l.out.Names, name+"."+s.Field(i).Name())
	}
	decodesItself := false
	for m := range methodsOf(decl.Type()).Methods() {
		l.out.Names = append(l.out.Names, name+"."+m.Obj().Name())
		decodesItself = decodesItself || strings.HasPrefix(m.Obj().Name(), "Unmarshal")
	}
	if isStruct && !decl.IsAlias() {
		if l.omissions(name, s); !decodesItself {
			l.record(name, s)
		}
	}
}

var omission = regexp.MustCompile(`(?:^| )(\w+):"-"`)

func (l *lowerer) omissions(name string, s *types.Struct) {
	for i := 0; l.own && i < s.NumFields(); i++ {
		for _, m := range omission.FindAllStringSubmatch(s.Tag(i), -1) {
			if o := (ir.Omission{Type: name, Field: s.Field(i).Name(), Key: m[1]}); !slices.Contains(l.out.Omissions, o) {
				l.out.Omissions = append(l.out.Omissions, o)
			}
		}
	}
}

func (l *lowerer) record(name string, s *types.Struct) {
	r := ir.Record{Name: name}
	for i := range s.NumFields() {
		if f := s.Field(i); f.Exported() || f.Embedded() {
			r.Slots = append(r.Slots, ir.Slot{Name: f.Name(), Type: l.typ(f.Type())})
		}
	}
	l.out.Records = append(l.out.Records, r)
}

func methodsOf(t types.Type) *types.MethodSet {
	if !types.IsInterface(t) {
		t = types.NewPointer(t)
	}
	return types.NewMethodSet(t)
}

// promote records the methods that a struct gets by embedding.
func (l *lowerer) promote(t types.Type) {
	s, ok := t.Underlying().(*types.Struct)
	if !ok || !slices.ContainsFunc(slices.Collect(s.Fields()), (*types.Var).Embedded) {
		return
	}
	name := l.out.Types[l.typ(t)].Name
	if l.promoted[name] {
		return
	}
	l.promoted[name] = true
	for m := range methodsOf(t).Methods() {
		promotion, outer := ir.Promotion{Type: name, Method: m.Obj().Name()}, t
		for _, i := range m.Index()[:len(m.Index())-1] {
			f := core(deref(outer)).(*types.Struct).Field(i)
			promotion.Path, outer = append(promotion.Path, ir.Embedding{Field: f.Name(), Type: l.typ(f.Type())}), f.Type()
		}
		if promotion.Path != nil {
			l.out.Promoted = append(l.out.Promoted, promotion)
		}
	}
}

// boxed notes that a value of type t becomes an interface value.
func (l *lowerer) boxed(t, iface types.Type) {
	t = types.Unalias(deref(t))
	if named, ok := t.(*types.Named); !ok || named.Obj().Pkg() == l.pkg && named.Obj().Parent() != l.pkg.Scope() {
		l.promote(t) // no package declares it
	} else if to, ok := types.Unalias(iface).(*types.Named); ok {
		l.relate(named)
		l.relate(to)
	}
}

func (l *lowerer) relate(t *types.Named) {
	if !l.own || l.listed[t] || t.Obj().Pkg() == nil {
		return
	}
	l.listed[t] = true
	if iface, ok := t.Underlying().(*types.Interface); !ok {
		l.concrete = append(l.concrete, t)
	} else if iface.NumMethods() > 0 {
		l.abstract = append(l.abstract, t)
	}
}

// implementations records which of the types implement which interfaces (S1).
func (l *lowerer) implementations() {
	byMethod := map[string][]*types.Named{}
	for _, iface := range l.abstract {
		first := iface.Underlying().(*types.Interface).Method(0).Name()
		byMethod[first] = append(byMethod[first], iface)
	}
	for _, t := range l.concrete {
		methods := methodsOf(t)
		for m := range methods.Methods() {
			for _, iface := range byMethod[m.Obj().Name()] {
				if types.Implements(types.NewPointer(t), iface.Underlying().(*types.Interface)) {
					l.implement(methods, iface)
				}
			}
		}
	}
}

// implement leaves out the methods that have no parameter to be a source.
func (l *lowerer) implement(methods *types.MethodSet, iface *types.Named) {
	for m := range iface.Underlying().(*types.Interface).Methods() {
		if found := methods.Lookup(m.Pkg(), m.Name()); found != nil && m.Signature().Params().Len() > 0 {
			for _, name := range l.namesOf(iface) {
				l.out.Implements = append(l.out.Implements, ir.Implementation{Method: l.objectName(found.Obj().(*types.Func)), Interface: name})
			}
		}
	}
}

// namesOf returns the name of a declared type, or of a pointer's, and its aliases.
func (l *lowerer) namesOf(t types.Type) []string {
	if p, ok := types.Unalias(t).(*types.Pointer); ok {
		t = p.Elem()
	}
	named, ok := types.Unalias(t).(*types.Named)
	if !ok {
		return nil
	}
	return append([]string{l.typeName(named)}, l.aliases[named.Obj()]...)
}

func (l *lowerer) qualify(pkg *types.Package, name string) string {
	if strings.Contains(path.Base(pkg.Path()), ".") && !slices.Contains(l.out.Dotted, pkg.Path()) {
		l.out.Dotted = append(l.out.Dotted, pkg.Path())
	}
	return pkg.Path() + "." + name
}

func (l *lowerer) objectName(fn *types.Func) string {
	if recv := fn.Origin().Signature().Recv(); recv != nil {
		if names := l.namesOf(recv.Type()); names != nil {
			return names[0] + "." + fn.Name()
		}
		return "interface." + fn.Name()
	}
	return l.qualify(fn.Pkg(), fn.Name())
}

func (l *lowerer) funcName(fn *ssa.Function) string {
	if obj := fn.Object().(*types.Func); obj.Name() != "init" || fn.Signature.Recv() != nil {
		return l.objectName(obj)
	}
	return l.pkg.Path() + "." + fn.Name() // init#1
}

// otherNames returns the names that a method has through its receiver: by
// aliases, and by the structs in which the receiver is embedded.
func (l *lowerer) otherNames(name, method string, recv ssa.Value) (also []string) {
	for recv != nil {
		for _, t := range l.namesOf(recv.Type()) {
			if other := t + "." + method; other != name && !slices.Contains(also, other) {
				also = append(also, other)
			}
		}
		recv = embedder(recv)
	}
	return also
}

// embedder returns the struct from whose embedded field v was taken.
func embedder(v ssa.Value) ssa.Value {
	var outer ssa.Value
	var field int
	switch v := v.(type) {
	case *ssa.UnOp:
		return embedder(v.X)
	case *ssa.Field:
		outer, field = v.X, v.Field
	case *ssa.FieldAddr:
		outer, field = v.X, v.Field
	default:
		return nil
	}
	if !fieldOf(outer.Type(), field).Embedded() {
		return nil
	}
	return outer
}

func fieldOf(t types.Type, i int) *types.Var { return core(deref(t)).(*types.Struct).Field(i) }
