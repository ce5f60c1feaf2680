package cache

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	useGrain  = time.Hour // an entry's time is that of its last use, to within this
	trimEvery = time.Hour
	maxIdle   = 7 * 24 * time.Hour
	maxBytes  = 2 << 30
)

// Trim removes the entries that have been idle for a week, and then the least
// recently used ones until the rest fit in 2 GiB. It looks once an hour.
func (c *Cache) Trim() {
	if c == nil {
		return
	}
	stamp := filepath.Join(c.dir, "trimmed")
	if info, err := os.Stat(stamp); err == nil && time.Since(info.ModTime()).Abs() < trimEvery {
		return
	}
	if os.WriteFile(stamp, []byte(time.Now().Format(time.RFC3339)), 0o600) == nil {
		c.trim(maxBytes)
	}
}

func (c *Cache) trim(room int64) {
	type entry struct {
		name string
		fs.FileInfo
	}
	var entries []entry
	names, _ := fs.Glob(os.DirFS(c.dir), "?/*") // also what a killed run left half written
	for _, name := range names {
		name = filepath.Join(c.dir, name)
		if info, err := os.Lstat(name); err == nil {
			entries = append(entries, entry{name, info})
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return b.ModTime().Compare(a.ModTime()) })
	for _, e := range entries {
		if room -= e.Size(); room < 0 || time.Since(e.ModTime()) > maxIdle {
			_ = os.Remove(e.name)
		}
	}
}
