package driver

import (
	"bytes"
	"go/types"
	"maps"
	"slices"
	"sync"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/taintvet/taintvet/internal/cache"
)

// exports holds the types of the dependencies that first-party code imports.
// The export data of each has all that it mentions of others, so those need no
// entries. But its types are not those of an outline: a run takes all from the
// cache, or none.
type exports struct {
	data map[*pkg][]byte

	mu    sync.Mutex
	known map[string]*types.Package
}

func (p *pkg) exportKey() cache.Key { return cache.NewHash("export").Key(p.closure).Sum() }

// openExports returns nil if some are not cached, and sees to it that they will be.
func (l *loader) openExports() *exports {
	if l.cache == nil || l.Tests || l.ownBelow {
		return nil
	}
	e, whole := &exports{data: map[*pkg][]byte{}, known: map[string]*types.Package{"unsafe": types.Unsafe}}, true
	for _, p := range l.own {
		for _, q := range l.namedImports(p) {
			if _, done := e.data[q]; done || q.own {
				continue
			}
			var ok bool
			if e.data[q], ok = l.cache.Get(q.exportKey()); !ok {
				whole = false
				l.saveLater(q.api, func(exported []byte) { l.cache.Put(q.exportKey(), exported) })
			}
		}
	}
	if !whole {
		return nil
	}
	return e
}

// namedImports returns the packages whose types it may take to check p.
func (l *loader) namedImports(p *pkg) []*pkg {
	var files []file
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		files = append(files, file{name, p.content[name]})
	}
	if len(p.CgoFiles) > 0 {
		files = append(files, file{"", []byte(`package p; import ("runtime/cgo"; "syscall")`)}) // as cgo's output does
	}
	return l.used(p, importSpecs(files), func(string) bool { return true })
}

// read imports a package, in a world where the given first-party ones are complete already.
func (e *exports) read(l *loader, p *pkg, data []byte, own map[string]*types.Package) (*types.Package, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if done := e.known[p.path]; done != nil && done.Complete() {
		return done, nil
	}
	maps.Copy(e.known, own)
	return gcexportdata.Read(bytes.NewReader(data), l.fset, e.known, p.path)
}

// typesFor returns the types of an import of p.
func (l *loader) typesFor(p, q *pkg) (*types.Package, error) {
	if p.own && !q.own && l.exports() != nil {
		return l.exports().read(l, q, l.exports().data[q], nil)
	}
	return q.types()
}

// importAPI reads what the cache has of a first-party package. Every other
// that the data can mention is complete by then, or else among the exports.
func (l *loader) importAPI(p *pkg, exported, needs []byte) (*api, error) {
	ids, err := cache.Split(needs)
	if err != nil {
		return nil, err
	}
	a, cached := new(api), l.exports()
	for _, id := range ids {
		q := l.byID[string(id)]
		if q == nil {
			return nil, cache.ErrDamaged
		}
		if q.own || cached == nil {
			a.needs = append(a.needs, q)
		}
	}
	if _, err := each(a.needs, (*pkg).types); err != nil {
		return nil, err
	}
	known := map[string]*types.Package{"unsafe": types.Unsafe}
	for path, q := range a.closure(cached == nil) {
		known[path], _ = q.types() // made before a was
	}
	if cached != nil {
		a.types, err = cached.read(l, p, exported, known)
	} else {
		a.types, err = gcexportdata.Read(bytes.NewReader(exported), l.fset, known, p.path)
	}
	return a, err
}
