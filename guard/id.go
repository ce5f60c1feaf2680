package guard

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
)

// An ID names a value or a request in the audit log, as 16 hex digits.
// It is random, so it says nothing about the payload.
type ID [8]byte

func newID() (id ID) {
	rand.Read(id[:])
	return id
}

// String returns the 16 hex digits.
func (id ID) String() string { return hex.EncodeToString(id[:]) }

// MarshalText implements [encoding.TextMarshaler].
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (id *ID) UnmarshalText(text []byte) error {
	b, err := hex.DecodeString(string(text))
	if err != nil || len(b) != len(id) {
		return errors.New("guard: an ID is 16 hex digits")
	}
	*id = ID(b)
	return nil
}
