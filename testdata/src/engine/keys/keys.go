// Package keys covers constant keys and indexes (P4).
package keys

import (
	"context"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
)

//taintvet:source external
func source() string { return "" }

type key int

func ContextKeys() {
	ctx := context.WithValue(context.Background(), key(0), source())
	ctx = context.WithValue(ctx, key(1), "plain")
	os.Remove(ctx.Value(key(0)).(string)) // want "file-write"
	os.Remove(ctx.Value(key(1)).(string)) // ok
}

func SyncMapKeys() {
	var m sync.Map
	m.Store("a", source())
	m.Store("b", "plain")
	v, _ := m.Load("b")
	os.Remove(v.(string)) // ok
}

func LiteralThatIsPassedOn() {
	all := []string{"plain", source()}
	os.Remove(all[0]) // ok
	_ = strings.Join(all, " ")
}

func Deleted() {
	m := map[string]string{"a": source()}
	delete(m, "a")
	os.Remove(m["a"]) // ok
}

func MapsKeys() {
	m := map[string]string{"a": source()}
	os.Remove(strings.Join(slices.Sorted(maps.Keys(m)), " ")) // ok
}

type marker struct{}

var (
	theMarker = marker{}
	current   string
)

func KeyInVariable() {
	os.Remove(context.WithValue(context.Background(), theMarker, source()).Value(marker{}).(string)) // want "file-write"

	var m sync.Map
	current = "a"
	m.Store(current, source())
	v, _ := m.Load("a")
	os.Remove(v.(string)) // want "file-write"
}
