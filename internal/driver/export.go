package driver

import (
	"bytes"
	"fmt"
	"go/types"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/taintvet/taintvet/internal/cache"
)

// export returns an API as bytes. They hold no positions, so that they stay the
// same when lines move.
func (a *api) export() ([]byte, error) {
	var data bytes.Buffer
	if err := gcexportdata.Write(&data, nil, a.types); err != nil {
		return nil, fmt.Errorf("internal error while exporting %s: %w", a.types.Path(), err)
	}
	return data.Bytes(), nil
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

// importAPI reads what export and encodeNeeds wrote. Every package that the data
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
	var add func(*api)
	add = func(a *api) {
		for _, q := range a.needs {
			if known[q.path] == nil {
				b, _ := q.api() // made before a was
				known[q.path] = b.types
				add(b)
			}
		}
	}
	add(a)
	a.types, err = gcexportdata.Read(bytes.NewReader(exported), l.fset, known, p.path)
	return a, err
}
