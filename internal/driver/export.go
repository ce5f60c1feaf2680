package driver

import (
	"bytes"
	"go/types"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/taintvet/taintvet/internal/cache"
)

// saveLater queues the export of an API, which nothing in this run waits for.
func (l *loader) saveLater(a *api, put func(exported []byte)) {
	if l.cache == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unsaved = append(l.unsaved, func() {
		var data bytes.Buffer
		if gcexportdata.Write(&data, nil, a.types) == nil { // no graph needs an import's positions
			put(data.Bytes())
		}
	})
}

// save works off the queue.
func (l *loader) save() {
	for {
		l.mu.Lock()
		if len(l.unsaved) == 0 {
			l.mu.Unlock()
			return
		}
		next := l.unsaved[0]
		l.unsaved[0], l.unsaved = nil, l.unsaved[1:]
		l.mu.Unlock()
		next()
	}
}

func encodeNeeds(needs []*pkg) []byte {
	ids := make([][]byte, len(needs))
	for i, q := range needs {
		ids[i] = []byte(q.ImportPath)
	}
	return cache.Join(ids...)
}

// entry returns the parts of a cache entry, if it has that many.
func (l *loader) entry(key cache.Key, parts int) [][]byte {
	data, _ := l.cache.Get(key)
	if list, err := cache.Split(data); err == nil && len(list) == parts {
		return list
	}
	return nil
}

// importAPI reads what saveLater and encodeNeeds made. Every package that the data
// can mention is complete by then, so the reader shares them and changes none.
func (l *loader) importAPI(p *pkg, exported, needs []byte) (*api, error) {
	ids, err := cache.Split(needs)
	if err != nil {
		return nil, err
	}
	a := new(api)
	for _, id := range ids {
		q := l.byID[string(id)]
		if q == nil {
			return nil, cache.ErrDamaged
		}
		a.needs = append(a.needs, q)
	}
	if _, err := each(a.needs, (*pkg).types); err != nil {
		return nil, err
	}
	if err := l.acquire(); err != nil {
		return nil, err
	}
	defer l.release()
	known := map[string]*types.Package{"unsafe": types.Unsafe}
	for path, q := range a.closure() {
		known[path], _ = q.types() // made before a was
	}
	a.types, err = gcexportdata.Read(bytes.NewReader(exported), l.fset, known, p.path)
	return a, err
}
