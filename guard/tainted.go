package guard

import (
	"crypto/sha256"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
)

// Tainted holds an untrusted value and its origins. Package fmt and package
// slog show only its audit ID. The ways out are [ConfirmValue], the sanitizers
// and [Expose], each of which is audited.
//
// The zero Tainted holds T's zero value and has no origin.
type Tainted[T any] struct {
	id ID
	// A function, because fmt prints an unexported field by reflection, without
	// calling Format, and would follow a pointer under some verbs.
	open func() (T, []Origin)
}

// Taint wraps v. It does not copy what v points to.
func Taint[T any](v T, from Origin) Tainted[T] {
	return seal(newID(), v, []Origin{from})
}

func seal[T any](id ID, v T, origins []Origin) Tainted[T] {
	return Tainted[T]{id, func() (T, []Origin) { return v, origins }}
}

func (t Tainted[T]) unseal() (v T, origins []Origin) {
	if t.open != nil {
		v, origins = t.open()
	}
	return v, origins
}

func (t Tainted[T]) value() T {
	v, _ := t.unseal()
	return v
}

func (t Tainted[T]) sources() []Source { return sourcesOf(t.id, t.Origins()) }

// ID returns the audit ID.
func (t Tainted[T]) ID() ID { return t.id }

// Origins returns every origin of the value, in order of first appearance.
func (t Tainted[T]) Origins() []Origin {
	_, origins := t.unseal()
	return slices.Clone(origins)
}

// String returns the audit ID.
func (t Tainted[T]) String() string { return t.id.String() }

// Format writes the audit ID, whatever the verb.
func (t Tainted[T]) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, t.String()) }

// LogValue returns the audit ID.
func (t Tainted[T]) LogValue() slog.Value { return slog.StringValue(t.String()) }

// Map returns f of t's value, with t's origins and a new ID.
// The call is not audited, so f should do nothing but compute its result.
func Map[T, U any](t Tainted[T], f func(T) U) Tainted[U] {
	v, origins := t.unseal()
	return seal(newID(), f(v), origins)
}

// Concat joins parts, and keeps the origins of them all.
func Concat[T ~string | ~[]byte](parts ...Tainted[T]) Tainted[T] {
	var (
		text    strings.Builder
		origins []Origin
		seen    = map[Origin]bool{}
	)
	for _, part := range parts {
		v, from := part.unseal()
		text.WriteString(string(v))
		if len(from) == 0 && len(v) > 0 {
			from = []Origin{{Kind: Unknown}} // must not pass for its neighbours' kind
		}
		for _, o := range from {
			if !seen[o] {
				seen[o] = true
				origins = append(origins, o)
			}
		}
	}
	return seal(newID(), T(text.String()), origins)
}

// Len returns the length of t's value in bytes.
func Len[T ~string | ~[]byte](t Tainted[T]) int { return len(t.value()) }

// SHA256 returns the hash of t's value.
func SHA256[T ~string | ~[]byte](t Tainted[T]) [sha256.Size]byte {
	return sha256.Sum256([]byte(t.value()))
}
