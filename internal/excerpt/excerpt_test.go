package excerpt_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/taintvet/taintvet/internal/excerpt"
	"github.com/taintvet/taintvet/internal/finding"
)

// write saves a function with the given body, and returns what finds the parenthesis after a name in it.
func write(t *testing.T, body string) func(name string) finding.Position {
	text := "package p\r\nfunc f() bool {\r\n" + body + "\r\n}\r\n"
	file := filepath.Join(t.TempDir(), "a file.go")
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return func(name string) finding.Position {
		i := strings.Index(text, name)
		if i < 0 {
			return finding.Position{}
		}
		before := text[:i+len(name)]
		return finding.Position{File: file, Line: 1 + strings.Count(before, "\n"), Column: len(before) - strings.LastIndex(before, "\n")}
	}
}

func TestSkip(t *testing.T) {
	for body, want := range map[string]excerpt.Condition{
		`if !safe(x) { if !ask() { return false } }; sink()`:             {"safe(x)", true},
		`if risky { ask() }; sink()`:                                     {"risky", false},
		`if yolo { log() } else { ask() }; sink()`:                       {"yolo", true},
		`if !(a || b) && !ask() { return false }; sink()`:                {"a || b", true},
		`if c.Auto || ask() { sink() }`:                                  {"c.Auto", true},
		`if bad { return false }; if auto { return true }; return ask()`: {"auto", true},
		`if fast { return sink() }; ask()`:                               {"fast", true},
		`if ready { ask(); sink() }`:                                     {},
		`if empty { return true }; ask(); sink()`:                        {},
		`if a { go func() { ask() }() }; sink()`:                         {},
	} {
		at := write(t, body)
		if got, _ := new(excerpt.Files).Skip(at("ask"), []finding.Position{at("sink")}); got != want {
			t.Errorf("%s: got %v, want %v", body, got, want)
		}
	}
}

func TestOperation(t *testing.T) {
	for body, want := range map[string]string{
		"x := a.sink(\n b, /* c */ 0O644,\n).Run()": "a.sink(b, 0644)",
		"defer sink(g(b))":                          "sink(g(b))",
		"c.sink=b+d":                                "c.sink = b + d",
		"run(T{a: 1, sink: b})":                     "sink: b",
	} {
		if got := new(excerpt.Files).Operation(write(t, body)("sink")); got != want {
			t.Errorf("%s: got %q, want %q", body, got, want)
		}
	}
}

func TestSpanCountsUTF16(t *testing.T) {
	if start, end := new(excerpt.Files).Span(write(t, `/*é😀*/ sink()`)("sink")); start != 13 || end != 15 {
		t.Errorf("got %d to %d, want 13 to 15", start, end)
	}
}
