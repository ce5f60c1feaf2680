package driver

import (
	"bytes"

	"golang.org/x/tools/go/gcexportdata"

	"github.com/taintvet/taintvet/internal/cache"
)

// saveLater queues the export of an API, which nothing in this run waits for.
func (l *loader) saveLater(get func() (*api, error), put func(exported []byte)) {
	if l.cache == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unsaved = append(l.unsaved, func() {
		var data bytes.Buffer
		if a, err := get(); err == nil && gcexportdata.Write(&data, nil, a.types) == nil { // no graph needs an import's positions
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
