package cache

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"
)

func key(name string) Key { return NewHash(name).Sum() }

func TestDamageIsAMiss(t *testing.T) {
	c, k := Open(t.TempDir()), key("a")
	c.Put(k, []byte("some data"))
	if got, ok := c.Get(k); !ok || string(got) != "some data" {
		t.Fatalf("Get = %q, %t", got, ok)
	}
	whole, err := os.ReadFile(c.file(k))
	if err != nil {
		t.Fatal(err)
	}
	if _, ok := unseal(key("b"), whole); ok {
		t.Error("an entry passed for that of another key")
	}
	for i := range whole {
		flipped := slices.Clone(whole)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{whole[:i], flipped} {
			if err := os.WriteFile(c.file(k), damaged, 0o600); err != nil {
				t.Fatal(err)
			}
			if got, ok := c.Get(k); ok {
				t.Errorf("the entry %q was read as %q", damaged, got)
			}
		}
	}
}

func TestReadersSeeWholeEntries(t *testing.T) {
	c, k, data := Open(t.TempDir()), key("a"), bytes.Repeat([]byte("x"), 1<<16)
	c.Put(k, data)
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for range 20 {
				c.Put(k, data)
				if got, _ := c.Get(k); !bytes.Equal(got, data) {
					t.Errorf("read %d bytes of %d", len(got), len(data))
				}
			}
		})
	}
	wg.Wait()
}

func TestTrim(t *testing.T) {
	dir := t.TempDir()
	c := Open(dir)
	age := func(name string, d time.Duration) {
		if err := os.Chtimes(name, time.Time{}, time.Now().Add(-d)); err != nil {
			t.Fatal(err)
		}
	}
	for name, d := range map[string]time.Duration{"idle": 2 * maxIdle, "used": 2 * maxIdle, "old": maxIdle / 2} {
		c.Put(key(name), make([]byte, 100))
		age(c.file(key(name)), d)
	}
	c.Get(key("used"))
	foreign, halfWritten := filepath.Join(dir, "notes"), c.file(key("idle"))+".123"
	for _, name := range []string{foreign, halfWritten} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		age(name, 2*maxIdle)
	}
	expect := func(files map[string]bool) {
		t.Helper()
		for name, want := range files {
			if _, err := os.Stat(name); (err == nil) != want {
				t.Errorf("%s: %v, want kept = %t", name, err, want)
			}
		}
	}
	c.Trim()
	expect(map[string]bool{c.file(key("idle")): false, halfWritten: false, c.file(key("old")): true, foreign: true})
	c.trim(150)
	expect(map[string]bool{c.file(key("old")): false, c.file(key("used")): true})
}

func TestBoundariesCount(t *testing.T) {
	if NewHash("").Text("ab", "c").Sum() == NewHash("").Text("a", "bc").Sum() ||
		NewHash("").Text("a").Text("b", "c").Sum() == NewHash("").Text("a", "b").Text("c").Sum() {
		t.Error("different values have one key")
	}
}

func FuzzEntry(f *testing.F) {
	record := Join([]byte("one"), nil, []byte("three"))
	f.Add(record)
	f.Add(append(record, checksum(Key{}, record)...))
	f.Add([]byte{0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 1})
	f.Fuzz(func(t *testing.T, entry []byte) {
		if data, ok := unseal(Key{}, entry); ok && !bytes.Equal(slices.Concat(data, checksum(Key{}, data)), entry) {
			t.Errorf("unsealed %q", data)
		}
		if parts, err := Split(entry); err == nil {
			if again, err := Split(Join(parts...)); err != nil || !slices.EqualFunc(parts, again, bytes.Equal) {
				t.Errorf("%q became %q, %v", parts, again, err)
			}
		}
	})
}
