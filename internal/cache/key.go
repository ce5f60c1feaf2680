package cache

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"io"
	"os"
	"regexp"
	"sync"
)

// A Key is a SHA-256 hash.
type Key [sha256.Size]byte

// String returns the key in hex.
func (k Key) String() string { return hex.EncodeToString(k[:]) }

// A Hash makes a key from a sequence of values, whose boundaries count.
type Hash struct {
	h hash.Hash
	// spare is what text and numbers are written from, which would otherwise each be allocated.
	spare *[sha256.BlockSize]byte
}

// NewHash starts a key for one kind of entry.
func NewHash(kind string) Hash { return Hash{sha256.New(), new([sha256.BlockSize]byte)}.Text(kind) }

// Bytes adds data.
func (h Hash) Bytes(data []byte) Hash {
	h.length(len(data))
	h.h.Write(data)
	return h
}

// Text adds a list of strings.
func (h Hash) Text(list ...string) Hash {
	h.length(len(list))
	for _, s := range list {
		for h.length(len(s)); s != ""; {
			n := copy(h.spare[:], s)
			h.h.Write(h.spare[:n])
			s = s[n:]
		}
	}
	return h
}

// Key adds another key.
func (h Hash) Key(k Key) Hash { return h.Text(string(k[:])) }

// Sum returns the key.
func (h Hash) Sum() Key { return Key(h.h.Sum(h.spare[:0])) }

func (h Hash) length(n int) { h.h.Write(binary.AppendUvarint(h.spare[:0], uint64(n))) }

// Tool returns the hash of the running program, which stands for its engine,
// its catalogue and its formats.
func Tool() (Key, error) { return tool() }

var tool = sync.OnceValues(func() (Key, error) {
	name, err := os.Executable()
	if err != nil {
		return Key{}, fmt.Errorf("finding taintvet's own file: %w", err)
	}
	f, err := os.Open(name)
	if err != nil {
		return Key{}, err
	}
	defer f.Close()
	r := bufio.NewReaderSize(f, 16<<10)
	head, _ := r.Peek(r.Size())
	// The linker puts a hash of the content near the start, unless it is told not to.
	// go vet starts the program too often to read all of it each time.
	if id := regexp.MustCompile(`(/[\w-]{20}){3}`).Find(head); id != nil {
		return sha256.Sum256(id), nil
	}
	h := sha256.New()
	_, err = io.Copy(h, r)
	return Key(h.Sum(nil)), err
})
