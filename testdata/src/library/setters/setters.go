// Package setters covers the standard library's functions that fill a receiver or a buffer (P1, P2).
package setters

import (
	"crypto/cipher"
	"database/sql"
	"encoding/binary"
	"maps"
	"math/big"
	"net"
	"net/textproto"
	"os"
	"time"
	"unicode/utf8"
)

//taintvet:source llm
func model() string { return "" }

func Receivers() {
	var ip, local net.IP
	ip.UnmarshalText([]byte(model()))
	os.Remove(ip.String()) // want "file-write"
	local.UnmarshalText([]byte("::1"))
	os.Remove(local.String()) // ok
	var when time.Time
	when.UnmarshalJSON([]byte(model()))
	os.Remove(when.String()) // want "file-write"
	var name sql.NullString
	name.Scan(model())
	os.Remove(name.String) // want "file-write"
	header := textproto.MIMEHeader{}
	header.Set("A", model())
	os.Remove(header.Get("A")) // want "file-write"
}

func Numbers() {
	var n, sum big.Int
	n.SetString(model(), 10)
	one := big.NewInt(1)
	os.Remove(sum.Add(one, &n).String()) // want "file-write"
	os.Remove(sum.String())              // want "file-write"
	os.Remove(one.String())              // ok
}

func Buffers(stream cipher.Stream) {
	char, number, plain, clean := make([]byte, 4), make([]byte, 10), make([]byte, 64), make([]byte, 4)
	utf8.EncodeRune(char, rune(model()[0]))
	os.Remove(string(char)) // want "file-write"
	binary.PutUvarint(number, uint64(model()[0]))
	os.Remove(string(number)) // want "file-write"
	stream.XORKeyStream(plain, []byte(model()))
	os.Remove(string(plain)) // want "file-write"
	utf8.EncodeRune(clean, 'a')
	os.Remove(string(clean)) // ok
}

func ClonedMap(key string) {
	m := maps.Clone(map[string]string{"a": model(), "b": "notes.txt"})
	os.Remove(m["a"]) // want "file-write"
	os.Remove(m[key]) // want "file-write"
	os.Remove(m["b"]) // ok
	for name := range maps.Clone(map[string]bool{model(): true}) {
		os.Remove(name) // want "file-write"
	}
}
