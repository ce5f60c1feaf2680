package engine

import (
	"bytes"
	"encoding/gob"

	"github.com/taintvet/taintvet/internal/cache"
)

// Remember returns the result that is cached under key, or else solves and caches it.
func Remember[R any](c *cache.Cache, key cache.Key, solve func() (*R, error)) (*R, error) {
	if data, ok := c.Get(key); ok {
		if result := new(R); gob.NewDecoder(bytes.NewReader(data)).Decode(result) == nil {
			return result, nil
		}
	}
	result, err := solve()
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	if c != nil && gob.NewEncoder(&data).Encode(result) == nil {
		c.Put(key, data.Bytes())
	}
	c.Trim()
	return result, nil
}
