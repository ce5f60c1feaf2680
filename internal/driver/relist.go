package driver

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"sync"
	"time"

	"github.com/taintvet/taintvet/internal/cache"
)

// A lastListing is what go list said, which takes most of a run that has little
// else to do, and the hash of all that it went by.
type lastListing struct {
	Packages []listing
	Inputs   cache.Key
}

// list returns the packages, and sets the environment.
func (l *loader) list(tool cache.Key) ([]listing, error) {
	env := make(chan error, 1)
	go func() {
		var err error
		l.env, err = readEnvironment(l.ctx, l.Dir)
		env <- err
	}()
	awaitEnv := sync.OnceValue(func() error { return <-env })

	key := cache.NewHash("list").Key(tool).Text(l.Dir, l.Tags).Text(l.Patterns...).Sum()
	var last lastListing
	if data, ok := l.cache.Get(key); ok && gob.NewDecoder(bytes.NewReader(data)).Decode(&last) == nil && awaitEnv() == nil {
		if in := l.inputsOf(last.Packages); in != nil && in.hash.Sum() == last.Inputs {
			l.texts = in.texts
			return last.Packages, nil
		}
	}
	start := time.Now()
	l.count(&l.work.Listed)
	list, err := listProgram(l.ctx, l.Options)
	if err := cmp.Or(err, awaitEnv()); err != nil {
		return nil, err
	}
	if l.cache != nil {
		l.background.Go(func() {
			// What has changed since go list started may not be what it saw. File times lag the clock a little.
			var data bytes.Buffer
			if in := l.inputsOf(list); in != nil && in.areOlder(start.Add(-50*time.Millisecond)) && gob.NewEncoder(&data).Encode(lastListing{list, in.hash.Sum()}) == nil {
				l.cache.Put(key, data.Bytes())
			}
		})
	}
	return list, nil
}
