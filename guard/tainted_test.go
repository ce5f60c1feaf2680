package guard_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"log/slog"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/taintvet/taintvet/guard"
)

// holders returns v in each place where a printer may come across it.
func holders(v guard.Tainted[string]) []any {
	return []any{
		v, &v, []guard.Tainted[string]{v}, map[string]any{"k": v},
		struct{ Exported guard.Tainted[string] }{v},
		struct{ unexported guard.Tainted[string] }{v},
		&struct{ unexported *guard.Tainted[string] }{&v},
		fmt.Errorf("running %s", v),
	}
}

func TestFormatShowsOnlyTheID(t *testing.T) {
	v := secret()
	if !regexp.MustCompile(`^[0-9a-f]{16}$`).MatchString(v.ID().String()) || v.ID() == secret().ID() {
		t.Fatalf("ID %v is not 16 random hex digits", v.ID())
	}
	for _, verb := range "abcdeEfFgGoOpqstTUvwxX" {
		for _, flag := range []string{"", "+", "#", "40", ".3"} {
			format := "%" + flag + string(verb)
			// fmt does not call Format for these three.
			if got := fmt.Sprintf(format, v); !strings.ContainsRune("pTw", verb) && got != v.ID().String() {
				t.Errorf("%s = %s, want the ID", format, got)
			}
			for _, holder := range holders(v) {
				got := strings.ToLower(fmt.Sprintf(format, holder))
				if strings.Contains(got, payload) || strings.Contains(got, hex.EncodeToString([]byte(payload))) {
					t.Errorf("%s of %T leaks: %s", format, holder, got)
				}
			}
		}
	}
}

func TestSlogShowsOnlyTheID(t *testing.T) {
	v := secret()
	var log bytes.Buffer
	logger := slog.New(slog.NewMultiHandler(slog.NewTextHandler(&log, nil), slog.NewJSONHandler(&log, nil)))
	logger.Info("direct", "v", v)
	if n := strings.Count(log.String(), v.ID().String()); n != 2 {
		t.Errorf("the ID is logged %d times, want 2:\n%s", n, &log)
	}
	var deep any = v
	for range 100 {
		deep = []any{deep}
	}
	for _, holder := range append(holders(v), deep) {
		logger.With("with", holder).Info("nested", "v", holder)
	}
	noPayload(t, log.String())
}

func TestConcatKeepsEveryOrigin(t *testing.T) {
	web := guard.FromWeb("https://example.com/", time.Now())
	var zero guard.Tainted[string]
	plain := guard.Map(zero, func(string) string { return "?" })
	all := guard.Concat(zero, secret(), guard.Taint("+", web), secret(), plain)
	if want := []guard.Origin{origin, web, {Kind: guard.Unknown}}; !slices.Equal(all.Origins(), want) {
		t.Errorf("origins = %v, want %v", all.Origins(), want)
	}
	if got := must(guard.Expose(quietGate(nil), all, "test")); got != payload+"+"+payload+"?" {
		t.Errorf("value = %q", got)
	}
}

func TestOriginString(t *testing.T) {
	at := time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	for want, o := range map[string]guard.Origin{
		"https://h/p at 2026-01-02T03:04:05Z":     guard.FromWeb("https://u:pw@h/p?key=k#f", at),
		"a malformed URL at 2026-01-02T03:04:05Z": guard.FromWeb("https://u:pw@h/%", at),
		`a\x1b[2J\n, bytes 1-5`:                   guard.FromFile("a\x1b[2J\n", 1, 5),
		"wiki/page, score 0.5":                    guard.FromRAG("wiki", "page", 0.5),
		"acme/large, request r":                   guard.FromLLM("acme", "large", "r"),
	} {
		if o.String() != want {
			t.Errorf("got %s, want %s", o, want)
		}
	}
}

func roundTrip[T any](t *testing.T, v T, from guard.Origin) {
	t.Helper()
	in := guard.Taint(v, from)
	var out guard.Tainted[T]
	check(json.Unmarshal(must(json.Marshal(in)), &out))
	got := must(guard.Expose(quietGate(nil), out, "test"))
	if !reflect.DeepEqual(got, v) || out.ID() != in.ID() || !slices.Equal(out.Origins(), in.Origins()) {
		t.Errorf("%#v from %v came back as %#v from %v", v, from, got, out.Origins())
	}
}

func TestJSONRoundTrip(t *testing.T) {
	roundTrip(t, payload, origin)
	roundTrip(t, "", guard.FromExternal("mail"))
	roundTrip(t, "Latin-1 caf\xe9", guard.FromFile("a.txt", 3, 15))
	roundTrip(t, []byte{0, 0xff}, guard.FromWeb("https://example.com/?q=1", time.Now()))
	roundTrip(t, struct{ N []int }{[]int{1}}, guard.FromRAG("wiki", "page", 0.25))
	roundTrip(t, (*int)(nil), guard.FromLLM("acme", "large", "r"))
}

func TestBadStoredForm(t *testing.T) {
	for data, want := range map[string]string{
		`"PAYLOAD"`:                                    "not the stored form",
		`{"value":"PAYLOAD"}`:                          "not the stored form",
		`{"tainted":1,"audit_id":"PAYLOAD"}`:           "not the stored form",
		`{"tainted":1,"origins":[{"time":"PAYLOAD"}]}`: "not the stored form",
		`{"tainted":2,"value":"PAYLOAD"}`:              "format version 2",
		`{"tainted":1,"value":["PAYLOAD"]}`:            "is not a string",
		`{"tainted":1}`:                                "is not a string",
	} {
		err := json.Unmarshal([]byte(strings.ReplaceAll(data, "PAYLOAD", payload)), new(guard.Tainted[string]))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", data, err, want)
		}
		noPayload(t, err)
	}
}
