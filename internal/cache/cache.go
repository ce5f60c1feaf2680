// Package cache keeps bytes on disk under the hash of what they were made from.
//
// An entry is one file, which appears by a rename and ends in a checksum. So
// runs need no lock, and whatever a crash or a full disk leaves is a miss.
// No operation fails: a cache that cannot be used only costs time.
package cache

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"time"
)

// Env names the variable that holds the directory, or "off".
const Env = "TAINTVET_CACHE"

// layout is the subdirectory for this version of the format.
const layout = "taintvet-v1"

// A Cache is a directory of entries. A nil Cache holds nothing.
type Cache struct{ dir string }

// Default returns the user's cache, or nil if it is off.
func Default() *Cache {
	dir := os.Getenv(Env)
	if dir == "off" {
		return nil
	}
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return nil
		}
		dir = filepath.Join(base, "taintvet")
	}
	return Open(dir)
}

// Open returns the cache in dir, which need not exist.
func Open(dir string) *Cache { return &Cache{filepath.Join(dir, layout)} }

func (c *Cache) file(k Key) string {
	name := k.String()
	return filepath.Join(c.dir, name[:1], name)
}

// Get returns what was put under the key.
func (c *Cache) Get(k Key) ([]byte, bool) {
	if c == nil {
		return nil, false
	}
	name := c.file(k)
	entry, err := os.ReadFile(name)
	if err != nil {
		return nil, false
	}
	data, ok := unseal(k, entry)
	if info, err := os.Stat(name); ok && err == nil && time.Since(info.ModTime()) > useGrain {
		_ = os.Chtimes(name, time.Time{}, time.Now())
	}
	return data, ok
}

// Put stores data under the key.
func (c *Cache) Put(k Key, data []byte) {
	if c == nil {
		return
	}
	name := c.file(k)
	if os.MkdirAll(filepath.Dir(name), 0o700) != nil {
		return
	}
	f, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*")
	if err != nil {
		return
	}
	_, err = f.Write(append(data[:len(data):len(data)], checksum(k, data)...))
	if f.Close() != nil || err != nil || os.Rename(f.Name(), name) != nil {
		_ = os.Remove(f.Name())
	}
}

// checksum covers the key too, so that a misplaced entry is a miss.
func checksum(k Key, data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.ChecksumIEEE(k[:]), crc32.IEEETable, data))
}

func unseal(k Key, entry []byte) ([]byte, bool) {
	end := len(entry) - crc32.Size
	if end < 0 || !bytes.Equal(entry[end:], checksum(k, entry[:end])) {
		return nil, false
	}
	return entry[:end], true
}
