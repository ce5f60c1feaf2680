package link

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

type wrapperKey struct {
	name      string
	recv, sig *Type
}

// wrapper returns a function of one block.
func (l *Linker) wrapper(name string, params []*Type, body func(b *builder, params []Value) []Value) *Func {
	f := l.newFunc(name, nil, func(b *builder) {
		values := make([]Value, len(params))
		for i, t := range params {
			values[i] = b.op(ir.Param, t)
		}
		b.f.Params = len(params)
		b.op(ir.Return, nil, body(b, values)...)
		b.f.Blocks = []ir.Block{{End: b.op(ir.End, nil) + 1, Cond: None, Over: None, Each: None}}
	})
	f.Wrapper = true
	return f
}

// entry returns what a call through a func value runs. Entries are compiled at
// call sites, so a function that has any needs a wrapper that holds one.
func (l *Linker) entry(name string, typeArgs []*Type, sig *Type) *Func {
	f := l.Func(name, typeArgs...)
	if f != nil && (strings.Contains(name, "$") || !l.lookup(funcSubject, name, nil).any) {
		return f
	}
	key := wrapperKey{name: name + identities(typeArgs), sig: sig}
	if l.wrappers[key] == nil {
		l.wrappers[key] = l.wrapper(name, sig.Params, func(b *builder, params []Value) []Value {
			return (&call{builder: b, Name: name, typeArgs: typeArgs, sig: sig, recv: None, args: params}).expand()
		})
	}
	return l.wrappers[key]
}

// Methods returns what an interface call runs on a value of type t. The first
// parameter of each is that value. Only a call by reflection has more than one.
func (l *Linker) Methods(t *Type, site *Call) []*Func {
	if site.methods == nil {
		key := methodKey{site.Name, site.Sig, site.OwnOnly}
		if l.methods[key] == nil {
			l.methods[key] = methodsByType{}
		}
		site.methods = l.methods[key]
	}
	methods, known := site.methods[t]
	if !known {
		methods = l.findMethods(t, site)
		site.methods[t] = methods
	}
	return methods
}

// A methodKey is all that the callees of a site depend on, but for the receiver.
type methodKey struct {
	name    string
	sig     *Type
	ownOnly bool
}

type methodsByType map[*Type][]*Func

func (l *Linker) findMethods(t *Type, site *Call) (methods []*Func) {
	if site.Sig != unknownSig {
		if site.OwnOnly && !l.declares(t, LastName(site.Name)) {
			return nil
		}
		if f := l.method(t, site); f != nil && len(site.Sig.Params)+1 == f.Build().Params {
			methods = append(methods, f)
		}
		return methods
	}
	base := t.Base()
	for i := 0; base.Own && i < len(l.PackageOf(base.Name).Funcs); i++ {
		name, ok := strings.CutPrefix(l.PackageOf(base.Name).Funcs[i].Name, base.Name+".")
		if ok && token.IsExported(name) && !strings.Contains(name, "$") && model.Name(LastName(site.Name)).Matches(name) {
			methods = append(methods, l.method(t, &Call{Name: "interface." + name, Sig: l.signature(l.Func(base.Name+"."+name, base.Args...))}))
		}
	}
	return methods
}

// signature returns the type of a method, without its receiver.
func (l *Linker) signature(f *Func) *Type {
	if f.sig == nil {
		f.sig = &Type{Kind: ir.Signature, Results: l.ResultsOf(f)}
		for _, param := range f.Build().Instrs[1:f.Params] {
			f.sig.Params = append(f.sig.Params, param.Type)
		}
	}
	return f.sig
}

// ResultsOf returns the types of a declared function's results.
func (l *Linker) ResultsOf(f *Func) []*Type {
	return l.resolveAll(&scope{pkg: f.Pkg, args: f.typeArgs}, must(f.Pkg.Body(f.Decl)).Results)
}

// Implements reports whether a type is seen to implement the interface of a call, with a method that takes arguments.
func (l *Linker) Implements(t *Type, site *Call) bool {
	return slices.Contains(l.implements[t.Base().Name+"."+LastName(site.Name)], site.Recv.Name)
}

// Knows reports whether the source of t is read, or the model has entries for the method that is called.
func (l *Linker) Knows(t *Type, site *Call) bool {
	name := t.Base().Name + "." + LastName(site.Name)
	return t.Base().Flags&ir.Named == 0 || l.PackageOf(name) != nil || l.lookup(funcSubject, name, nil).says()
}

// declares reports whether first-party code declares a method on t.
func (l *Linker) declares(t *Type, method string) bool {
	return t.Base().Own && l.Func(t.Base().Name+"."+method, t.Base().Args...) != nil
}

func (l *Linker) method(t *Type, site *Call) *Func {
	method, base := LastName(site.Name), t.Base()
	name := base.Name + "." + method
	key := wrapperKey{site.Name, t, site.Sig}
	if f, ok := l.wrappers[key]; ok {
		return f
	}
	var f *Func
	declared := base.Flags&ir.Named != 0
	if declared {
		f = l.Func(name, base.Args...)
	}
	_, promoted := l.promoted[member{base.Name, method}]
	direct := f != nil && l.takesPointer(f) == (t != base) && !l.lookup(funcSubject, name, nil).any
	if !direct && (f != nil || promoted || declared && l.PackageOf(name) == nil) {
		f = l.wrapper(name, append([]*Type{t}, site.Sig.Params...), func(b *builder, params []Value) []Value {
			return b.callMethod(site, params[0], params[1:])
		})
	}
	l.wrappers[key] = f
	return f
}

func (l *Linker) takesPointer(f *Func) bool {
	recv := &f.Pkg.Types[f.Decl.Recv]
	return recv.Kind == ir.Pointer && recv.Flags&ir.Named == 0
}

// callMethod calls a method of recv, through embedded fields and pointers.
func (b *builder) callMethod(site *Call, recv Value, args []Value) []Value {
	method, t := LastName(site.Name), b.typeOf(recv).Base()
	addressed := t != b.typeOf(recv)
	c := &call{builder: b, sig: site.Sig, args: args}
	p := b.promoted[member{t.Name, method}]
	embedding := scope{pkg: p.pkg, args: t.Args}
	for _, e := range p.path {
		c.Also = append(c.Also, t.Name+"."+method)
		field := b.resolve(&embedding, e.Type)
		if !addressed {
			recv = b.emit(Instr{Op: ir.Field, Type: field, Sel: b.field(e.Field), Args: []Value{recv}})
		} else if recv = b.fieldAt(recv, b.field(e.Field)); field.Kind == ir.Pointer || field.Kind == ir.Interface {
			recv, addressed = b.op(ir.Load, field, recv), false
		}
		t, addressed = field.Base(), addressed || field != field.Base()
	}
	c.Name, c.Sig, c.Recv, c.typeArgs = t.Name+"."+method, site.Sig, t, t.Args
	switch f := b.Func(c.Name, t.Args...); {
	case t.Kind == ir.Interface:
		c.Mode = ir.Invoke
	case f == nil && !b.lookup(funcSubject, c.Name, c.Also).says():
		c.entries, c.bodiless = b.lookup(funcSubject, site.Name, site.Also), true
	case f != nil && addressed && !b.takesPointer(f):
		recv = b.op(ir.Load, t, recv)
	}
	c.recv = recv
	return c.expand()
}

// Fallback returns what a call runs when its callee is opaque or unknown (K5).
// Its first parameter is the interface value or the func.
func (l *Linker) Fallback(site *Call) *Func {
	key := wrapperKey{"?" + site.Name + strings.Join(site.Also, " "), site.Recv, site.Sig}
	if l.wrappers[key] == nil {
		recv := site.Recv
		if site.Mode == ir.Dynamic || recv.Kind != ir.Interface {
			recv = iface
		}
		l.wrappers[key] = l.wrapper(site.Name, append([]*Type{recv}, site.Sig.Params...), func(b *builder, params []Value) []Value {
			return (&call{builder: b, Call: *site, sig: site.Sig, recv: params[0], args: params[1:], bodiless: true}).expand()
		})
	}
	return l.wrappers[key]
}

// Root returns a function that calls f as the world outside would: with clean
// arguments, but for those whose type is a source, and on any of the program's
// objects (S5). Its own parameter is the closure, if f is one.
func (l *Linker) Root(f *Func) *Func {
	root := l.wrapper(f.Name, []*Type{pointer}, func(b *builder, params []Value) []Value {
		args := make([]Value, f.Build().Params)
		for i := range args {
			t := f.Instrs[i].Type
			if b.pos = f.Instrs[i].Pos; i == 0 && f.Closure {
				args[i] = params[0]
			} else if i == 0 && f.Decl != nil && f.Decl.Recv != 0 {
				args[i] = b.emit(Instr{Op: Adopt, Type: pointer, Of: t.Base()})
				if t == t.Base() {
					args[i] = b.op(ir.Load, t, args[i])
				}
			} else {
				args[i] = b.outside(t)
			}
		}
		note := newNote()
		note.Callee, b.pos, b.api = f, f.Pos, f.Name
		for _, t := range b.lookup(funcSubject, f.Name, nil).Trusted {
			note.Hides, note.Origin = note.Hides|hazardsOrAll(t.Rules), t.Origin
		}
		b.emit(Instr{Op: ir.Apply, Flags: Callback, Args: args, Note: note})
		return nil
	})
	root.Pkg = f.Pkg
	return root
}

func (b *builder) outside(t *Type) Value {
	var found []model.Source
	if base := t.Base(); base.Flags&ir.Named != 0 {
		found, b.api = b.lookup(typeSubject, base.Name, nil).Sources, base.Name
	}
	if len(found) > 0 {
		return b.flag(b.source(&found[0], t), Callback)
	}
	return b.either(t)
}
