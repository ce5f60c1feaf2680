package driver

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"sync"

	"github.com/taintvet/taintvet/internal/cache"
)

// An api is the types of a package, and the imports that they may mention.
type api struct {
	types *types.Package
	needs []*pkg
}

// closure returns, by path, the first-party packages that the API can mention, and if asked the others.
func (a *api) closure(others bool) map[string]*pkg {
	all := map[string]*pkg{}
	var add func(*api)
	add = func(a *api) {
		for _, q := range a.needs {
			if all[q.path] == nil && (q.own || others) {
				all[q.path] = q
				b, _ := q.api() // made before a was
				add(b)
			}
		}
	}
	add(a)
	return all
}

// local matches the package's own names in the text that hashOf makes.
var local = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\x00\.([\pL\pN_]+)`) })

// hashOf identifies the exported declarations, the others that their types lead
// to, and the APIs of the packages that they mention. Export data would not do:
// its bytes depend on whether the imports came from source or from the cache.
func (l *loader) hashOf(a *api) cache.Key {
	mentioned := map[string]bool{}
	qualify := func(p *types.Package) string {
		if p == a.types {
			return "\x00"
		}
		mentioned[p.Path()] = true
		return p.Path()
	}
	h := cache.NewHash("api").Text(a.types.Name())
	queue := slices.DeleteFunc(slices.Clone(a.types.Scope().Names()), func(name string) bool { return !token.IsExported(name) })
	seen := map[string]bool{}
	for i := 0; i < len(queue); i++ {
		obj := a.types.Scope().Lookup(queue[i])
		if obj == nil || seen[queue[i]] {
			continue
		}
		seen[queue[i]] = true
		text := declaration(obj, qualify)
		h.Bytes(text)
		for _, m := range local().FindAllSubmatch(text, -1) {
			queue = append(queue, string(m[1]))
		}
	}
	all := a.closure(l.Tests || l.ownBelow)
	for _, path := range slices.Sorted(maps.Keys(mentioned)) {
		if q := cmp.Or(all[path], l.byPath[path]); q != nil {
			k, _ := q.apiHash() // made before a was
			h.Key(k)
		}
	}
	return h.Sum()
}

func declaration(obj types.Object, qualify types.Qualifier) []byte {
	text := fmt.Appendln(nil, types.ObjectString(obj, qualify))
	switch obj := obj.(type) {
	case *types.Const:
		text = fmt.Appendln(text, obj.Val().ExactString())
	case *types.TypeName:
		if t, ok := obj.Type().(*types.Named); ok {
			for m := range t.Methods() {
				text = fmt.Appendln(text, types.ObjectString(m, qualify))
			}
		}
	}
	return text
}
