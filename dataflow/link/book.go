package link

import (
	"go/token"
	"slices"
	"strings"

	"github.com/taintvet/taintvet/dataflow/internal/lazy"
	"github.com/taintvet/taintvet/dataflow/internal/roomy"
	"github.com/taintvet/taintvet/dataflow/ir"
	"github.com/taintvet/taintvet/internal/model"
)

// A subject is a kind of thing that an entry can be about.
type subject uint8

const (
	funcSubject   subject = iota
	methodSubject         // an interface's method, for the types that implement it
	fieldSubject
	typeSubject
	varSubject
)

// entries is what the model says about one subject.
type entries struct {
	model.Set
	// Stores in Set are those that it puts to.
	gets    []model.Store
	clients []model.Sanitizer
	any     bool
}

var noEntries = &entries{}

func (e *entries) is(q model.Quality) bool {
	return slices.ContainsFunc(e.Traits, func(t model.Trait) bool { return t.Is == q })
}

// A symbol is what has been found out about a name.
type symbol struct {
	*entries
	// ends is set for a function that never returns.
	ends lazy.Bool
}

// A book remembers look-ups in the catalogue, the config and the directives.
type book struct {
	found   [varSubject + 1]map[string]*symbol
	symbols roomy.Slab[symbol]
	// libraries holds the catalogue's sets by the path of a package.
	libraries map[string][]*model.Set
	// byMethod holds what is said of every method of some name.
	byMethod map[string]*entries
	aliases  map[string][]string
	used     map[model.Origin]bool
	fields   map[*Type][]string
	members  map[Member]namedField
}

func newBook() book {
	b := book{
		byMethod: map[string]*entries{}, libraries: map[string][]*model.Set{}, aliases: map[string][]string{},
		used: map[model.Origin]bool{}, fields: map[*Type][]string{}, members: map[Member]namedField{},
	}
	for s := range b.found {
		b.found[s] = map[string]*symbol{}
	}
	return b
}

// Matched reports whether the exception that was written there names something in the program.
func (b *book) Matched(o model.Origin) bool { return b.used[o] }

func (l *Linker) lookup(s subject, name string, also []string) *entries {
	return l.symbol(s, name, also).entries
}

func (l *Linker) symbol(s subject, name string, also []string) *symbol {
	key := name
	for _, other := range also {
		key += " " + other
	}
	found := l.found[s][key]
	if found == nil {
		found = l.symbols.New()
		found.entries, l.found[s][key] = l.entriesOf(s, name, also), found
	}
	return found
}

// setsOf returns what the catalogue has for a package.
func (l *Linker) setsOf(path string) []*model.Set {
	sets, known := l.libraries[path]
	if !known {
		sets = slices.Clip(must(l.loader.Catalogue.Sets(path)))
		l.libraries[path] = sets
	}
	return sets
}

func (l *Linker) entriesOf(s subject, name string, also []string) *entries {
	names := append([]string{name}, also...)
	if owner, member, ok := strings.CutLast(name, "."); ok {
		for _, alias := range l.aliases[owner] {
			names = append(names, alias+"."+member)
		}
	}
	var builtin, written []*model.Set
	for _, name := range names {
		path := l.pathOf(name)
		builtin = append(builtin, l.setsOf(path)...)
		// A field or a type is no reason to read a dependency.
		if p := l.packages[path]; p != nil || s == funcSubject && l.PackageOf(name) != nil {
			written = append(written, l.packages[path].Entries)
		}
	}
	var e entries
	if len(builtin) > 0 {
		plain := slices.Clone(names)
		for i, name := range names {
			plain[i] = model.Unversioned(name)
		}
		e.collect(s, plain, builtin)
	}
	e.collect(s, names, append(written, l.loader.User))
	for _, t := range e.Trusted {
		l.used[t.Origin] = true
	}
	for _, b := range e.Bypasses {
		l.used[b.Origin] = true
	}
	if !e.any {
		return noEntries
	}
	return new(e)
}

// withDeclaredSinks adds, to the entries of a method, the sinks that the user has declared on the interfaces that it serves.
func (l *Linker) withDeclaredSinks(e *entries, method string) *entries {
	for _, iface := range l.implements[method] {
		for _, s := range l.lookup(funcSubject, iface+"."+LastName(method), nil).Sinks {
			if s.Origin != (model.Origin{}) {
				e = new(*e)
				e.Sinks, e.any = append(slices.Clip(e.Sinks), s), true
			}
		}
	}
	return e
}

// sinkFields returns the exported fields of a struct that sinks name.
func (l *Linker) sinkFields(t *Type) []string {
	fields, known := l.fields[t]
	if known {
		return fields
	}
	for _, set := range append(l.setsOf(l.pathOf(t.Name)), l.loader.User) {
		for i := 0; set != nil && i < len(set.Sinks); i++ {
			for _, name := range set.Sinks[i].Field.Expand() {
				field := t.Name + "." + LastName(string(name))
				if token.IsExported(LastName(field)) && NameMatches(string(name), field) && !slices.Contains(fields, field) {
					fields = append(fields, field)
				}
			}
		}
	}
	l.fields[t] = fields
	return fields
}

// about holds an entry's subjects, indexed by their kind.
type about [varSubject + 1]model.Name

func (e *entries) collect(s subject, names []string, sets []*model.Set) {
	matches := func(a about) bool {
		found := a[s] != "" && slices.ContainsFunc(names, a[s].Matches)
		e.any = e.any || found
		return found
	}
	for i, set := range sets {
		if set == nil || slices.Contains(sets[:i], set) {
			continue
		}
		pick(&e.Sources, set.Sources, matches, func(x *model.Source) about { return about{x.Func, x.Implements, x.Field, x.Type} })
		pick(&e.Sinks, set.Sinks, matches, func(x *model.Sink) about {
			return about{funcSubject: x.Func, fieldSubject: x.Field, typeSubject: x.Type}
		})
		pick(&e.Flows, set.Flows, matches, func(x *model.Flow) about { return about{x.Func} })
		pick(&e.Sanitizers, set.Sanitizers, matches, func(x *model.Sanitizer) about { return about{x.Func} })
		pick(&e.clients, set.Sanitizers, matches, func(x *model.Sanitizer) about {
			return about{funcSubject: x.Client, fieldSubject: x.Client, varSubject: x.Client}
		})
		pick(&e.Confirmations, set.Confirmations, matches, func(x *model.Confirmation) about { return about{x.Func} })
		pick(&e.Stores, set.Stores, matches, func(x *model.Store) about { return about{x.Put} })
		pick(&e.gets, set.Stores, matches, func(x *model.Store) about { return about{x.Get} })
		pick(&e.Traits, set.Traits, matches, func(x *model.Trait) about {
			return about{funcSubject: x.Func, fieldSubject: x.Field, typeSubject: x.Type}
		})
		pick(&e.Trusted, set.Trusted, matches, func(x *model.Trusted) about { return about{funcSubject: x.Func, fieldSubject: x.Field} })
		pick(&e.Bypasses, set.Bypasses, matches, func(x *model.Bypass) about {
			return about{funcSubject: x.Func, fieldSubject: x.Field, varSubject: x.Var}
		})
	}
}

func pick[T any](into *[]T, from []T, matches func(about) bool, subjects func(*T) about) {
	for i := range from {
		if matches(subjects(&from[i])) {
			*into = append(*into, from[i])
		}
	}
}

// IsPartOf reports whether an instruction comes from the model of a function that has some quality.
func (l *Linker) IsPartOf(instr *Instr, q model.Quality) bool {
	return (instr.Op == ir.Derive || instr.Op == ir.Concat || instr.Op == ir.Compare) && instr.Text != "" &&
		(l.lookup(funcSubject, instr.Text, nil).is(q) || q == model.Flag && l.lookup(typeSubject, instr.Text, nil).is(q))
}

// IsHost reports whether an instruction selects the host of a URL.
func (l *Linker) IsHost(instr *Instr) bool {
	field := l.fieldOf(instr)
	return field.entries != nil && field.is(model.HostName)
}

// HasConfirmations reports whether the user has approved one.
func (l *Linker) HasConfirmations() bool {
	return l.loader.User != nil && len(l.loader.User.Confirmations) > 0 ||
		slices.ContainsFunc(l.own, func(p *Package) bool { return len(p.Entries.Confirmations) > 0 })
}
