package guard

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"unicode/utf8"
)

const storedVersion = 1

// stored is the JSON form of a Tainted. It has a Value or Bytes, never both.
type stored struct {
	Version int             `json:"tainted"`
	ID      ID              `json:"audit_id"`
	Origins []Origin        `json:"origins"`
	Value   json.RawMessage `json:"value,omitzero"`
	Bytes   []byte          `json:"bytes,omitzero"` // a string that is not UTF-8, which JSON would alter
}

// MarshalJSON returns the stored form: a format version, the audit ID, the
// origins and the value itself. Under a slog handler it returns only the ID.
func (t Tainted[T]) MarshalJSON() ([]byte, error) {
	if underSlog() {
		return json.Marshal(t.id)
	}
	v, origins := t.unseal()
	s := stored{Version: storedVersion, ID: t.id, Origins: origins}
	var err error
	if rv := reflect.ValueOf(&v).Elem(); rv.Kind() == reflect.String && !utf8.ValidString(rv.String()) {
		s.Bytes = []byte(rv.String())
	} else if s.Value, err = json.Marshal(v); err != nil {
		return nil, fmt.Errorf("guard: the %T in %v has no JSON form", v, t)
	}
	return json.Marshal(s)
}

// UnmarshalJSON reads the stored form. It believes the origins that it finds,
// so decode a tool's input as plain values and [Taint] those.
func (t *Tainted[T]) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	// The decoder's own errors quote their input, so they are dropped.
	var s stored
	err := json.Unmarshal(data, &s)
	if s.Version > storedVersion {
		return fmt.Errorf("guard: stored value has format version %d; upgrade guard to read it", s.Version)
	}
	if err != nil || s.Version != storedVersion {
		return errors.New("guard: not the stored form of a Tainted; decode a plain value and call Taint")
	}
	var v T
	if rv := reflect.ValueOf(&v).Elem(); rv.Kind() == reflect.String && s.Bytes != nil {
		rv.SetString(string(s.Bytes))
	} else if json.Unmarshal(s.Value, &v) != nil {
		return fmt.Errorf("guard: stored value %v is not a %T", s.ID, v)
	}
	*t = seal(s.ID, v, s.Origins)
	return nil
}

// underSlog reports whether package slog is on the stack. Its JSON handler
// calls LogValue on an attribute only, and marshals whatever lies inside a
// struct, slice or map. Nothing else tells that call from one that stores.
func underSlog() bool {
	pcs := make([]uintptr, 64)
	n := runtime.Callers(0, pcs)
	for n == len(pcs) {
		pcs = make([]uintptr, 2*n)
		n = runtime.Callers(0, pcs)
	}
	for frames := runtime.CallersFrames(pcs[:n]); ; {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "log/slog.") {
			return true
		}
		if !more {
			return false
		}
	}
}
